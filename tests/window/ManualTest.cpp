#include "tests/support/Testing.h"
#include "tests/window/WindowFixture.h"
#include <QTextBrowser>

namespace knotwork::testing {

class ManualTest : public WindowFixture {
    Q_OBJECT

    static QList<QUrl> linksOf(const QTextBrowser& browser)
    {
        QList<QUrl> links;
        for (const QTextFormat& format : browser.document()->allFormats())
            if (const QString target = format.stringProperty(QTextFormat::AnchorHref); !target.isEmpty())
                links << browser.source().resolved(target);
        return links;
    }

private slots:
    void everyLinkLeadsToAPageAndItsHeading()
    {
        key(Qt::Key_F1, Qt::ShiftModifier);
        auto* browser = child<QDialog>("manualPages")->findChild<QTextBrowser*>();
        QSet<QUrl> seen;
        for (QList<QUrl> waiting = linksOf(*browser); !waiting.isEmpty();) {
            const QUrl link = waiting.takeFirst();
            if (seen.contains(link))
                continue;
            seen << link;
            QVERIFY2(QFile::exists(':' + link.path()), qPrintable(link.toString()));
            browser->setSource(link);
            QVERIFY2(!link.hasFragment() || browser->toHtml().contains("name=\"" + link.fragment() + '"'),
                     qPrintable(link.toString()));
            waiting << linksOf(*browser);
        }
        for (const QString& page : QDir(sourcePath("docs")).entryList({"*.md"}))
            QVERIFY2(seen.contains(QUrl("qrc:/docs/" + page)) || page == "manual.md" ||
                         page == "building.md" || page == "architecture.md",
                     qPrintable(page));
    }
};

KNOTWORK_TEST(ManualTest)

} // namespace knotwork::testing

#include "ManualTest.moc"
