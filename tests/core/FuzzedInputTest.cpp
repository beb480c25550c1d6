#include "tests/fuzz/Readers.h"
#include "tests/support/Testing.h"

#include <QDir>

namespace knotwork::testing {

class FuzzedInputTest : public QObject {
    Q_OBJECT

private slots:
    void whatOnceBrokeAReaderIsNowReadOrRefused()
    {
        const QFileInfoList files = QDir(dataPath("fuzzed")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const QByteArray bytes = contentsOf(file.filePath());
            QVERIFY_THROWS_NO_EXCEPTION(LLVMFuzzerTestOneInput(
                reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size()));
        }
    }
};

KNOTWORK_TEST(FuzzedInputTest)

} // namespace knotwork::testing

#include "FuzzedInputTest.moc"
