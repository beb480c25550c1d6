#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace knotwork::testing {

class TranslationsTest : public QObject {
    Q_OBJECT

    static QStringList placeholders(const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression("%L?\\d").globalMatch(text))
            found << match.captured();
        found.sort();
        return found;
    }

private slots:
    void everyStringIsTranslatedWithItsPlaceholders()
    {
        const QTemporaryDir folder;
        QStringList copies;
        for (const QString name : {"knotwork_es.ts", "knotwork_ja.ts", "knotwork_ko.ts"})
            copies << writeFile(folder.filePath(name), contentsOf(sourcePath("translations/" + name)));
        QCOMPARE(Run(QStringList{"-I", sourcePath(""), sourcePath("app"), sourcePath("core"),
                                 sourcePath("ui"), "-ts"} +
                         copies,
                     {}, KNOTWORK_LUPDATE)
                     .status,
                 0);

        for (const QString& copy : copies) {
            QXmlStreamReader xml(contentsOf(copy));
            QString source;
            int count = 0;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"translation") {
                    const QByteArray place =
                        (QFileInfo(copy).fileName() + ": " + source + "; see packaging/dev.sh translate")
                            .toUtf8();
                    QVERIFY2(!xml.attributes().hasAttribute("type"), place); // unfinished, or no longer used
                    const QString translation = xml.readElementText();
                    QVERIFY2(!translation.isEmpty() && placeholders(translation) == placeholders(source),
                             place);
                    ++count;
                }
            }
            QVERIFY(!xml.hasError() && count > 200);
        }
    }
};

KNOTWORK_TEST(TranslationsTest)

} // namespace knotwork::testing

#include "TranslationsTest.moc"
