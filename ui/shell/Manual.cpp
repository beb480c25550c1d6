#include "ui/shell/Manual.h"

#include "core/base/Text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace knotwork {
namespace {

/// Qt reads Markdown, but gives its headings no anchors, and its pictures and tables no room.
class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser()
    {
        document()->setDocumentMargin(18);
        setMinimumWidth(pictureWidth + 60);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant found = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return found;
        QImage picture =
            QImage::fromData(found.toByteArray())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(url, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() > 0)
                markHeading(block);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setCellPadding(4);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
        scrollToAnchor(url.fragment());
    }

private:
    static constexpr int pictureWidth = 720;

    static void markHeading(const QTextBlock& block)
    {
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames(
            {block.text().toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-')});
        cursor.mergeCharFormat(anchor);
        QTextBlockFormat room;
        room.setTopMargin(16);
        cursor.mergeBlockFormat(room);
    }
};

} // namespace

void showManual(QWidget& window)
{
    auto* dialog = window.findChild<QDialog*>("manualPages");
    if (!dialog) {
        dialog = new QDialog(&window);
        dialog->setObjectName("manualPages");
        dialog->setWindowTitle(Text::tr("Manual"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        auto* browser = new ManualBrowser;
        browser->setAccessibleName(dialog->windowTitle());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* back = buttons->addButton(Text::tr("Back"), QDialogButtonBox::ResetRole);
        back->setEnabled(false);
        QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
        QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
        QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
        auto* layout = new QVBoxLayout(dialog);
        layout->addWidget(browser);
        layout->addWidget(buttons);
        browser->setSource(QUrl("qrc:/docs/manual.md"));
        dialog->resize(820, 660);
    }
    dialog->show();
    dialog->raise();
}

} // namespace knotwork
