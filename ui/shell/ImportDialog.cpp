#include "ui/shell/ImportDialog.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/scene/FileUnits.h"

#include <QAbstractSpinBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPushButton>

namespace knotwork {
namespace {

QString unitName(const DrawingFrame& frame)
{
    std::optional<FileUnits> units = FileUnits::of(frame);
    return units ? std::get<QString>(parametersOf(*units).front().value())
                 : formatFigure(frame.metresPerUnit, 7) + " m";
}

} // namespace

ImportDialog::ImportDialog(QWidget* window, const QString& path, ImportQuestion& question)
    : QDialog(window), m_question(question), m_layersTitle(Text::tr("Layers"))
{
    setWindowTitle(QFileInfo(path).fileName());
    m_preview.setAccessibleName(Text::tr("Picture of the file"));
    m_layers.setAccessibleName(m_layersTitle.text());
    m_preview.setObjectName("preview");
    m_layers.setObjectName("layers");
    m_size.setObjectName("importSize");
    m_notes.setObjectName("importNotes");
    QFont bold = font();
    bold.setBold(true);
    m_size.setFont(bold);

    auto* choices = new QVBoxLayout;
    choices->addWidget(&m_form);
    choices->addSpacing(10);
    choices->addWidget(&m_layersTitle);
    choices->addWidget(&m_layers, 100);
    choices->addStretch(1);
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(12);
    layout->addWidget(&m_preview, 0, 0);
    layout->addLayout(choices, 0, 1);
    layout->addWidget(&m_size, 1, 0, 1, 2);
    layout->addWidget(&m_notes, 2, 0, 1, 2);
    layout->addWidget(&m_buttons, 3, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnMinimumWidth(1, 46 * fontMetrics().horizontalAdvance('0'));
    layout->setRowStretch(0, 1);

    connect(&m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(&m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_form, &ParameterForm::edited, this, [this](const QString& key, const Value& value) {
        setParameter(m_question.table(), key, value);
        refresh();
    });
    connect(&m_layers, &QListWidget::itemChanged, this, &ImportDialog::takeTickedLayers);
    m_buttons.button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_buttons.button(QDialogButtonBox::Ok)->setDefault(true);
    refresh();
    m_buttons.button(QDialogButtonBox::Ok)->setFocus();
}

void ImportDialog::accept()
{
    for (QAbstractSpinBox* field : m_form.findChildren<QAbstractSpinBox*>())
        field->interpretText();
    if (m_buttons.button(QDialogButtonBox::Ok)->isEnabled())
        QDialog::accept();
}

void ImportDialog::refresh()
{
    Wireframe outline;
    try {
        outline = m_question.outline();
        const glm::dvec3 size =
            glm::abs(DrawingFrame{1, m_question.frame().zUp}.fromWorld(outline.bounds.size()));
        m_size.setWords(outline.bounds.isEmpty() ? Text::tr("The drawing has no lines to make a net of.")
                                                 : Text::tr("Size: %1 m, read in %2 with %3 up")
                                                       .arg(formatSize(size, 4), unitName(m_question.frame()),
                                                            m_question.frame().zUp ? "Z" : "Y"));
    } catch (const Error& error) {
        m_size.setWords(error.message());
    }
    m_buttons.button(QDialogButtonBox::Ok)->setEnabled(!outline.bounds.isEmpty());
    m_notes.setWords(outline.notes.join('\n'));
    m_notes.setHidden(outline.notes.isEmpty());
    m_preview.setOutline(std::move(outline));
    m_form.showTable(m_question.table());
    showLayers();
}

void ImportDialog::showLayers()
{
    const QSignalBlocker quiet(m_layers);
    const std::vector<Drawing::Layer> layers = m_question.layers();
    if (m_layers.count() != std::ssize(layers))
        m_layers.clear();
    for (int row = 0; row < std::ssize(layers); ++row) {
        QListWidgetItem* item = row < m_layers.count() ? m_layers.item(row) : new QListWidgetItem(&m_layers);
        item->setText(layers[row].name);
        item->setCheckState(layers[row].isShown ? Qt::Checked : Qt::Unchecked);
    }
    const bool isChoice = layers.size() > 1 || (layers.size() == 1 && !layers[0].name.isEmpty());
    m_layers.setVisible(isChoice);
    m_layersTitle.setVisible(isChoice);
}

void ImportDialog::takeTickedLayers()
{
    QStringList names;
    for (int row = 0; row < m_layers.count(); ++row)
        if (m_layers.item(row)->checkState() == Qt::Checked)
            names << m_layers.item(row)->text();
    m_question.takeLayers(names);
    refresh();
}

} // namespace knotwork
