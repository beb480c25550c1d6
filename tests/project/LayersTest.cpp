#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace knotwork::testing {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderIncludesOnlyThoseAboveIt()
    {
        const QStringList layers{"core/base",   "core/parameters", "core/geometry",   "core/physics",
                                 "core/shapes", "core/drawings",   "core/assets",     "core/stereo",
                                 "core/scene",  "core/io",         "core/simulation", "core/results",
                                 "core/paper",  "core/document",   "ui/render",       "ui/workbench",
                                 "ui/viewport", "ui/panels",       "ui/shell"};
        const QRegularExpression own("#include \"(\\w+/\\w+)");
        const QRegularExpression widgets("#include <(QtWidgets|QWidget|QApplication)");
        const QRegularExpression openGl("#include <(QOpenGL|epoxy/|GL/)");
        for (const QString& layer : layers) {
            QDirIterator files(sourcePath(layer), {"*.cpp", "*.h"}, QDir::Files,
                               QDirIterator::Subdirectories);
            QVERIFY2(files.hasNext(), qPrintable(layer));
            while (files.hasNext()) {
                const QString text = contentsOf(files.next());
                const QByteArray path = files.filePath().toUtf8();
                for (const QRegularExpressionMatch& include : own.globalMatch(text))
                    QVERIFY2(layers.mid(0, layers.indexOf(layer) + 1).contains(include.captured(1)), path);
                QVERIFY2(layer != "core/document" || !text.contains("core/simulation/"), path);
                QVERIFY2(layers.indexOf(layer) > layers.indexOf("ui/render") || !text.contains(widgets),
                         path);
                QVERIFY2(layer.startsWith("ui") || !text.contains(openGl), path);
            }
        }
    }
};

KNOTWORK_TEST(LayersTest)

} // namespace knotwork::testing

#include "LayersTest.moc"
