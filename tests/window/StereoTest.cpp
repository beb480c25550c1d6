#include "tests/support/Pictures.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"
#include "tests/window/WindowFixture.h"

#include <QtWidgets>

#include <xcb/xcb.h>

namespace knotwork::testing {

class StereoTest : public WindowFixture {
    Q_OBJECT

    Display& display() { return workbench().display(); }

    /// A red wall in front of the left eye, and a green one in front of the right.
    static Scene blindfolds()
    {
        Scene scene{.view = {.style = Style::Surface, .parallax = 3.2, .depth = 0}};
        for (const float side : {-1.0F, 1.0F}) {
            ModelData wall{
                .meshes = {{.positions = {{0, -1, 2.7}, {3 * side, -1, 2.7}, {3 * side, 1, 2.7}, {0, 1, 2.7}},
                            .indices = {0, 1, 2, 0, 2, 3}}},
                .materials = {{.finish = {.shading = Shading::Unlit, .diffuse = {side < 0, side > 0, 0}}}}};
            wall.bounds = Bounds::of(wall.meshes[0].positions);
            scene.objects.push_back({.name = QString::number(side),
                                     .body = Model{{.data = std::make_shared<const ModelData>(wall)}}});
        }
        return scene;
    }

    /// On the X screen, the left eye must have just the pixels of the even rows, or of the even columns.
    void verifyEyes(const QString& when)
    {
        const StereoOutput output = display().stereo().output;
        const auto counts = [&] {
            const QImage screen = m_window->screen()->grabWindow(0).toImage();
            std::pair<int, int> rightAndWrong;
            for (int y = 0; y < screen.height(); ++y)
                for (int x = y % 7; x < screen.width(); x += 7)
                    if (const QRgb pixel = screen.pixel(x, y); pixel == 0xffff0000 || pixel == 0xff00ff00)
                        ++(((output == StereoOutput::Rows ? y : x) % 2 == 0) == (pixel == 0xffff0000)
                               ? rightAndWrong.first
                               : rightAndWrong.second);
            return rightAndWrong;
        };
        rest();
        std::pair<int, int> seen;
        const auto areInPlace = [&] {
            seen = counts();
            return seen.first > 5000 && seen.second == 0;
        };
        QTRY_VERIFY2(
            areInPlace(),
            qPrintable(QString("%1: %2 right, %3 wrong").arg(when).arg(seen.first).arg(seen.second)));
    }

    void nudgeWindow(int x, int y)
    {
        xcb_connection_t* connection =
            qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
        const std::array place{x, y};
        xcb_configure_window(connection, m_window->winId(), XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y,
                             place.data());
        xcb_flush(connection);
    }

    /// In pixels, between the two eyes' pictures of what passes the test.
    double disparityOf(const std::function<bool(QColor)>& test)
    {
        const QImage both = picture();
        const int half = (both.width() + 1) / 2;
        return centreOf(both.copy(half, 0, half, both.height() - 90), test).value().x() -
               centreOf(both.copy(0, 0, half, both.height() - 90), test).value().x();
    }

private slots:
    void eyesStayInPlace()
    {
        workbench().open(blindfolds());
        child<QDockWidget>("simulation")->hide();
        child<QDockWidget>("results")->hide();
        child<QDockWidget>("display")->hide();
        for (const StereoOutput output : {StereoOutput::Rows, StereoOutput::Columns}) {
            display().setOutput(output);
            for (const QPoint place : {QPoint(10, 10), {11, 10}, {11, 11}, {10, 11}, {9, 10}, {9, 9}}) {
                nudgeWindow(place.x(), place.y());
                verifyEyes(QString("at %1, %2").arg(place.x()).arg(place.y()));
            }
            for (int step = 0; step < 3; ++step) {
                m_window->resize(660 + step, 380 + step);
                m_window->resizeDocks({child<QDockWidget>("scene")}, {200 + step}, Qt::Horizontal);
                verifyEyes(QString("resized %1").arg(step));
            }
            for (const bool floating : {true, false}) {
                for (const char* name : {"scene", "properties"})
                    child<QDockWidget>(name)->setFloating(floating);
                m_window->raise();
                verifyEyes("with floating docks");
            }
            m_window->present(*m_window->screen());
            verifyEyes("in full screen");
            QVERIFY(m_window->viewport().size() == m_window->size());
            m_window->toggleFullScreen();
        }
    }

    void eyesStayInPlaceUnderScaling_data()
    {
        QTest::addColumn<QString>("scale");
        for (const char* scale : {"1.25", "1.5", "2"})
            QTest::newRow(scale) << scale;
    }
    void eyesStayInPlaceUnderScaling()
    {
        QFETCH(QString, scale);
        m_window.reset();
        const Run run({"StereoTest", "eyesStayInPlace"}, {"QT_SCALE_FACTOR=" + scale},
                      QCoreApplication::applicationFilePath());
        QVERIFY2(run.status == 0, run.output);
    }

    void automaticDepthKeepsACoinAndAStadiumComfortable()
    {
        display().set("screenWidth", 1.2);
        display().setOutput(StereoOutput::SideBySide);
        const double limit = 0.01745 * 0.7 / 1.2 * m_window->screen()->size().width(); // pixels
        for (const double size : {0.02, 50.0}) {
            // A red ball in front and a green one behind, as far apart as the scene is large.
            Scene balls{.view = {.framing = Framing::Fit}};
            for (const double side : {-1, 1})
                balls.objects.push_back(
                    {.name = QString::number(side),
                     .position = {0, side * size / 15, side * size / 2},
                     .body = Solid{{.radius = size / 20}, {}, {side > 0 ? 0xff0000U : 0x00ff00U}}});
            workbench().openNew(balls);
            for (int zooms = 0; zooms < 3; ++zooms) {
                const double front = disparityOf(isRed);
                const double back = disparityOf(isGreen);
                QVERIFY2(front > -limit && back < limit && back - front > 0.4 * limit,
                         qPrintable(QString("%1 %2 %3").arg(front).arg(back).arg(limit)));
                VERIFY_MENTIONS(child<QWidget>("comfort")->accessibleDescription(), "Comfortable");
                key(Qt::Key_Minus);
                key(Qt::Key_Minus);
            }
        }
        for (int i = 0; i < 20; ++i)
            key(Qt::Key_O);
        QVERIFY(!scene().view.autoDepth);
        VERIFY_MENTIONS(child<QWidget>("comfort")->accessibleDescription(), "Too deep");
    }

    void thePointerTakesTheDepthUnderItAndADoubleClickConverges()
    {
        workbench().open(sceneFrom(
            R"({"view": {"scale": 1, "depth": 2}, "objects": [{"type": "solid", "colour": "red", "shape": {"kind": "box", "size": [0.3, 0.3, 0.001]}}]})"));
        display().setOutput(StereoOutput::SideBySide);
        rest();
        const QPoint middle(m_window->viewport().width() / 4 - 30, m_window->viewport().height() / 2);
        const double behind = disparityOf(isRed);
        mouse(QTest::MouseMove, Qt::NoButton, middle);
        QVERIFY(behind > 50);
        VERIFY_NEAR(disparityOf([](QColor colour) { return colour.green() > 240; }), behind, 1);
        mouse(QTest::MouseDClick, Qt::LeftButton, middle);
        QTRY_VERIFY(std::abs(scene().view.depth) < 0.01);
        VERIFY_NEAR(disparityOf(isRed), 0, 1);
    }

    void theWheelMovesAGrabbedKnotInDepth()
    {
        key(Qt::Key_2);
        rest();
        const double scale = scene().view.scale;
        const QPoint at = pixelOf(210);
        mouse(QTest::MousePress, Qt::LeftButton, at);
        QWheelEvent wheel(at, at, {}, {0, -240}, Qt::LeftButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&m_window->viewport(), &wheel);
        mouse(QTest::MouseRelease, Qt::LeftButton, at);
        rest();
        QVERIFY(knot(210).y > 0.55 && scene().view.scale == scale &&
                (pixelOf(210) - at).manhattanLength() <= 2);
    }

    void theTestCardSettlesTheEyesAndTheScreenRemembers()
    {
        display().setOutput(StereoOutput::Columns);
        display().set("viewingDistance", 2.5);
        trigger("testCard");
        const QImage card = picture();
        const auto lit = centreOf(card.copy(0, 0, card.width() / 2, card.height()),
                                  [](QColor colour) { return colour.value() > 200; });
        QVERIFY(lit && card.pixelColor(0, 0).value() == 0);
        child<QWidget>("notice-testCard")->findChildren<QPushButton*>().at(1)->click();
        QVERIFY(!display().showsTestCard());
        openWindow();
        QVERIFY(display().stereo() == Stereo({StereoOutput::Columns, true}) &&
                display().setUp().distance == 2.5);
        display().setOutput(StereoOutput::Rows);
        QVERIFY(!display().stereo().swapEyes);
    }

    void aPictureIsCopiedAndAFilmRecorded()
    {
        const auto fillIn = [this](const QMap<QString, double>& values) {
            onDialog(QDialog::staticMetaObject, [values](QDialog& dialog) {
                for (const auto& [key, value] : values.asKeyValueRange())
                    dialog.findChild<QWidget*>(key)->findChild<QDoubleSpinBox*>()->setValue(value);
                dialog.accept();
            });
        };
        fillIn({{"width", 200}, {"height", 100}});
        trigger("copyPicture");
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(200, 100));
        fillIn({{"frames", 5}});
        chooseFile(m_folder->filePath("take.png"));
        trigger("exportFilm");
        QCOMPARE(QImage(m_folder->filePath("take/take-0005.png")).size(), QSize(200, 100));
        QCOMPARE(workbench().frame().number, 0);
    }
};

KNOTWORK_TEST(StereoTest)

} // namespace knotwork::testing

#include "StereoTest.moc"
