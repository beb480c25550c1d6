#pragma once

#include "ui/panels/ParameterForm.h"
#include "ui/shell/ImportPreview.h"
#include "ui/workbench/WrappingLabel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>

namespace knotwork {

/// What has to be settled before a file is taken.
class ImportQuestion {
public:
    virtual ~ImportQuestion() = default;

    virtual Parameters table() = 0;
    /// With the answers so far. Throws an Error if they do not do.
    virtual Wireframe outline() = 0;
    [[nodiscard]] virtual DrawingFrame frame() const = 0;

    /// Each with whether it is taken.
    [[nodiscard]] virtual std::vector<Drawing::Layer> layers() const { return {}; }
    virtual void takeLayers(const QStringList& /*names*/) {}
};

/// Shows a file as it would arrive, beside the choices for it. Enter accepts.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(QWidget* window, const QString& path, ImportQuestion& question);

    void accept() override;

private:
    void refresh();
    void showLayers();
    void takeTickedLayers();

    ImportQuestion& m_question;
    ImportPreview m_preview;
    WrappingLabel m_size;
    WrappingLabel m_notes;
    ParameterForm m_form;
    QLabel m_layersTitle;
    QListWidget m_layers;
    QDialogButtonBox m_buttons{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
};

} // namespace knotwork
