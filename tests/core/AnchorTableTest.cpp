#include "core/results/Exports.h"
#include "tests/support/Testing.h"

#include <QStringEncoder>

namespace knotwork::testing {

class AnchorTableTest : public QObject {
    Q_OBJECT

    Net read(const QByteArray& text, ImportOptions options = {})
    {
        options.spacing = 1000;
        return netFrom(writeFile(m_folder.filePath("a.csv"), text), options);
    }
    double lengthIn(const QByteArray& text) { return read(text).shape.graph->bounds.diagonal(); }
    QString faultOf(const QByteArray& text)
    {
        return errorOf([&] { read(text); });
    }

    QTemporaryDir m_folder;

private slots:
    void headingsAndUnitsAreReadHoweverTheyAreSpelt()
    {
        const std::vector<std::pair<QByteArray, double>> headings{
            {"n,x,y,z", 1},
            {"id,X (feet),Y (feet),Z (feet)", 0.3048},
            {"id,x_mm,y_mm,z_mm", 0.001},
            {"id,x/cm,y/cm,z/cm", 0.01},
            {"id,x in inches,y in inches,z in inches", 0.0254},
            {"id,x in,y in,z in", 0.0254},
            {"id,x [millimetres],y,z", 0.001},
            {"Point,Easting (US ft),Northing (US ft),Elevation (US ft)", 1200.0 / 3937},
            {"Pt,E,N,RL", 1},
            {"id,X-coordinate (Meters),PosY,Position Z", 1},
            {"名前,X座標（ｍｍ）,Y座標（ｍｍ）,Z座標（ｍｍ）", 0.001},
            {"id,x,y,z\n,mm,mm,mm", 0.001},
            {"id,x,y,z\nunit,-,-,-\n---", 1},
            {"id,x,y,z\n-,[ft],[ft],[ft]", 0.3048},
            {"Anchors in the yard\nAll dimensions in cm\n\nid,x,y,z", 0.01},
            {"id,x ('),y ('),z (')", 0.3048}};
        for (const auto& [heading, metres] : headings)
            QVERIFY2(qFuzzyCompare(lengthIn(heading + "\nA,0,0,0\nB,2,3,6\n"), 7 * metres), heading);
        QCOMPARE(lengthIn("x,y,z\n0 mm,0,0\n2000 mm,3000mm,6000\n"), 7.0);
        QCOMPARE(lengthIn("x,y,z,unit\n0,0,0,cm\n200,300,600,cm\n"), 7.0);
        QCOMPARE(lengthIn("x error,x,y,z\n9,0,0,0\n9,2,3,6\n"), 7.0);
        const QByteArray cubits = "x (cubits),y (cubits),z (cubits)\n0,0,0\n2,3,6\n";
        VERIFY_MENTIONS(faultOf(cubits), "\"cubits\" is not known");
        QCOMPARE(read(cubits, {{FileUnits::Unit::Metre}}).shape.graph->bounds.diagonal(), 7.0);
        QCOMPARE(lengthIn("x (m),y (m),z (mm)\n0,0,0\n2,3,6000\n"), 7.0);
        VERIFY_MENTIONS(faultOf("x (m),y,z (mm)\n0,0,0\n2,3,6\n"), "two units");
        VERIFY_MENTIONS(faultOf("x (m),y (m),z (m)\n0,0,0\n2,3,6 mm\n"), "two units");
        VERIFY_NEAR(lengthIn("x;y;z\n-0'-6\";0;0\n20' 6 1/2\";0;0\n"), (21 * 12 + 0.5) * 0.0254, 1e-8);
    }

    void thousandsAreReadUnlessTheyCouldBeDecimals()
    {
        const QByteArray commas = "x (mm),y (mm),z (mm)\n0,0,0\n";
        const QByteArray semicolons = "x (mm);y (mm);z (mm)\n0;0;0\n";
        for (const QByteArray& text :
             QByteArrayList{commas + R"("2,000","3,000","6,000")", semicolons + "2.000,0;3.000;6.000",
                            semicolons + "2 000;3\u00a0000;6'000", semicolons + "2,000.0;3,000;6000",
                            "x,y,z\n0,0,0\n2.000,3.000,6.000", "x;y;z\n0;0;0\n2,000;3,000;6,000"})
            QVERIFY2(qFuzzyCompare(lengthIn(text), 7), text);
        for (const QByteArray& text : QByteArrayList{commas + "2.000,3.000,6.000", semicolons + "2,000;0;0"})
            VERIFY_MENTIONS(faultOf(text), "could mean two things");
    }

    void remarksAndOtherColumnsDoNotMislead()
    {
        const QByteArray table = "id,x,y,z\nA,0,0,0\nB,2,3,6\n";
        for (const QByteArray& text : QByteArrayList{
                 "Coordinates in metres\nTolerance (mm): 5\n" + table, "Anchors (bolt sizes in mm)\n" + table,
                 table + ",2,3,6\n", "id,Anchor X,Anchor Y,Anchor Z,load,unit\nA,0,0,0,1,kN\nB,2,3,6,1,kN\n",
                 "Level,Easting,Northing,Height,Elevation\n1,0,0,9,0\n1,2,3,9,6\n"})
            QVERIFY2(lengthIn(text) == 7, text);
        for (const QByteArray& text : QByteArrayList{
                 "Units: in\n" + table, table + "All dimensions are inches\n", table + "# in inches"})
            QVERIFY2(qFuzzyCompare(lengthIn(text), 7 * 0.0254), text);
        VERIFY_MENTIONS(faultOf("Units: chains\n" + table), "chains");
        QCOMPARE(lengthIn("x,y,z\n998,0,0\n\"1,004\",0,0\n"), 6.0);
        VERIFY_MENTIONS(faultOf("x;y;z\n998;0;0\n1,004;0;0\n"), "could mean two things");
    }

    void aBadCellIsNamedByRowAndColumn()
    {
        const QByteArray start = "Survey\r\n\r\nname,x,y,z\r\nA,0,0,0\r\n";
        VERIFY_MENTIONS(faultOf(start + "B,1,two,3\r\n"),
                        "Row 5, column \"y\": Expected a number, but found \"two\"");
        VERIFY_MENTIONS(faultOf(start + "B,1,2\r\n"), "Row 5, column \"z\"");
        VERIFY_MENTIONS(faultOf(start + "B,,,\r\n"), "Row 5, column \"x\"");
        VERIFY_MENTIONS(faultOf(start + "B,1,5,2,3\r\n"), "Row 5: It has 5 cells under 4 headings");
        VERIFY_MENTIONS(faultOf(start), "but found 1");
    }

    void anyNameIsKeptAndWhatIsLeftOutIsNamed()
    {
        const Net net =
            read("name,x,y,z\n#4,0,0,0\n# checked in May\n①,2,3,6\nTotal,2,3,6\n\nSource: tape\n");
        QVERIFY(net.listedPins.at(0).name == "#4" && net.listedPins.at(1).name == "①");
        QCOMPARE(
            net.repairLines(),
            QStringList{"Rows left out, which are not anchors: 3 (# checked in May, Total, Source: tape)"});
    }

    void anEncodingIsNeverGuessed()
    {
        const QByteArray text = "name,x,y,z\n\x96\x6b,0,0,0\nB,2,3,6\n";
        VERIFY_MENTIONS(faultOf(text), "not Unicode");
        QCOMPARE(read(text, {.encoding = "Shift_JIS"}).listedPins.at(0).name, "北");
        VERIFY_MENTIONS(errorOf([&] { read(text, {.encoding = "runes"}); }), "\"runes\" is not known");
        QStringEncoder wide(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(read(wide(QString("name\tx\ty\tz\n北\t0\t0\t0\nB\t2\t3\t6\n"))).listedPins.at(0).name, "北");
    }

    void twoAnchorsAreARopeAndItsExportReadsBack()
    {
        for (const FileUnits::Up up : {FileUnits::Up::Z, FileUnits::Up::Y}) {
            const Net rope =
                netFrom(writeFile(m_folder.filePath("b.csv"), "id,x,y,z\n=1,0,1,2\n7,4,1,5\n"), {{.up = up}});
            QVERIFY(rope.shape.knotCount() == 21 && rope.shape.threadCount() == 20);
            Progress progress;
            const Net back =
                read(exportResults(Results(settle({.objects = {{.name = "net", .body = rope}}}, progress)),
                                   "a.anchors.csv", {})
                         .bytes);
            QVERIFY(back.listedPins.at(0).name == "=1" && back.listedPins.at(1).name == "7");
            VERIFY_BELOW(glm::distance(back.shape.graph->knots.back(), rope.shape.graph->knots.back()), 1e-8);
        }
    }
};

KNOTWORK_TEST(AnchorTableTest)

} // namespace knotwork::testing

#include "AnchorTableTest.moc"
