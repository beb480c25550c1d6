#include "core/io/SceneFiles.h"
#include "core/simulation/Depths.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Pictures.h"
#include "tests/support/Run.h"
#include "tests/window/WindowFixture.h"
#include "ui/render/Shot.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace knotwork::testing {

class FirstLookTest : public WindowFixture {
    Q_OBJECT

    /// The box round every knot as it is now, or as it hangs after so many frames, in an eye's picture.
    QRectF shadowAfter(int frames, std::size_t eye = 0)
    {
        rest();
        Simulation simulation(workbench().document().shownScene());
        simulation.step(frames);
        const EyeArea area = eyeAreas(workbench().display().stereo(), m_window->viewport().size()).at(eye);
        Bounds shadow;
        for (const NetFrame& net : simulation.frame().nets)
            for (Knot knot = 0; knot < net.pose->positions.size(); ++knot)
                shadow.include(area.camera(scene().view).project(net.position(knot)));
        return {shadow.min.x / area.size.width(), shadow.min.y / area.size.height(),
                shadow.size().x / area.size.width(), shadow.size().y / area.size.height()};
    }
    static bool isInFrame(const QRectF& shadow) { return QRectF(0, 0, 1, 1).contains(shadow); }

    void verifyNothingIsClipped()
    {
        unfoldAll();
        for (const QDoubleSpinBox* field : m_window->findChildren<QDoubleSpinBox*>()) {
            const auto* line = field->findChild<QLineEdit*>();
            QVERIFY2(!field->isVisible() ||
                         line->fontMetrics().horizontalAdvance(field->text()) + 4 <= line->width(),
                     qPrintable(field->text()));
        }
        for (const QLabel* label : m_window->findChildren<QLabel*>()) {
            if (!label->isVisible() || !label->wordWrap())
                continue;
            const QRect needed =
                label->fontMetrics().boundingRect(label->rect(), Qt::TextWordWrap, label->text());
            QVERIFY2(needed.width() <= label->width() && needed.height() <= label->height() + 2,
                     qPrintable(label->text()));
            QVERIFY2(!label->text().contains("e+0"), qPrintable(label->text()));
        }
        for (const char* dock : {"properties", "display", "simulation"})
            QCOMPARE(child<QWidget>(dock)->findChild<QScrollArea*>()->horizontalScrollBar()->maximum(), 0);
    }

private slots:
    void everyNewNetShowsItsFormAndHangsInFrame()
    {
        QVERIFY(shadowAfter(0).height() > 0.1 && isInFrame(shadowAfter(0)));
        QVERIFY(shadowAfter(1500).height() > 0.6 && isInFrame(shadowAfter(1500)));
        for (const char* action : {"freshTube", "freshSheet", "addCord", "addFabric"}) {
            trigger("delete");
            key(Qt::Key_1);
            trigger(action);
            const QRectF hung = shadowAfter(net().isPhysical() ? 90 : 1500);
            QVERIFY2(shadowAfter(0).height() > 0.1 && isInFrame(shadowAfter(0)) && isInFrame(hung), action);
        }
        QVERIFY(net().material.selfCollision);
    }

    void thePromisedControlsAlwaysShow()
    {
        const auto enabled = [&] {
            QStringList keys;
            for (const char* key : {"style", "parallax", "depth", "gravity", "iterations"})
                keys << (!child<QWidget>(key)->isVisible()  ? "hidden"
                         : child<QWidget>(key)->isEnabled() ? key
                                                            : "grey");
            return keys.join(' ');
        };
        QCOMPARE(enabled(), "style grey depth gravity iterations");
        for (const Qt::Key letter : {Qt::Key_O, Qt::Key_C, Qt::Key_C, Qt::Key_N})
            key(letter);
        QVERIFY(scene().view.autoDepth);
        trigger("delete");
        trigger("output-rows");
        QCOMPARE(enabled(), "grey parallax depth grey grey");
    }

    void theFirstSOpensTheSetUp()
    {
        onDialog(QDialog::staticMetaObject, [this](QDialog& dialog) {
            m_lastMessage = dialog.windowTitle();
            dialog.reject();
        });
        key(Qt::Key_S);
        QVERIFY(m_lastMessage.startsWith("Display Set-up") && workbench().display().stereo().hasTwoEyes());
        key(Qt::Key_S);
        key(Qt::Key_S); // a dialog would never return
        QVERIFY(workbench().display().stereo().hasTwoEyes());
    }

    void exampleFilesAreComfortableInStereo()
    {
        for (const Example& example : examples()) {
            Scene opened = sceneIn(sourcePath("resources/examples/" + example.name + ".knotwork"));
            Progress progress;
            importModels(opened, progress);
            const Shot shot{.stereo = {StereoOutput::Anaglyph}};
            const RenderRequest request = shot.request(opened, Simulation(opened).frame());
            const Range disparity = Viewing().disparity(
                request.scene.view, depthsOf(request.scene, *request.frame, shot.aspect()));
            QVERIFY2(Viewing().comfortable().contains(disparity.min) &&
                         Viewing().comfortable().contains(disparity.max),
                     qPrintable(example.name));
        }
    }

    void rareSectionsAreFoldedAndPropertiesFits()
    {
        for (const char* material : {"classic", "cord", "fabric"}) {
            choose("material.kind", material);
            QCOMPARE(child<QWidget>("properties")->findChild<QScrollArea*>()->verticalScrollBar()->maximum(),
                     0);
        }
        QVERIFY(!child<QWidget>("position"));
        QTest::mouseClick(child<QAbstractButton>("section-place"), Qt::LeftButton);
        openWindow();
        QVERIFY(child<QWidget>("position")->isVisible());
    }

    void noValueOrWarningIsClipped()
    {
        QCOMPARE(control<QDoubleSpinBox>("material.weight")->text(), "2 mm");
        for (const Language language :
             {Language::Spanish, Language::Japanese, Language::Korean, Language::English}) {
            m_preferences->setAppearance({language});
            workbench().open(
                sceneFrom(R"({"objects": [{"type": "net", "position": [512345.678, 101.5, -5412345.678]},
                {"type": "solid", "shape": {"kind": "box"}},
                {"type": "model", "path": "/a_folder_with_a_very_long_name_indeed_that_goes_on_and_on_for_ever/gone.obj"}]})"));
            for (const auto& [kind, preset] : {std::pair{"cord", "chain"}, {"fabric", "silk"}}) {
                choose("material.kind", kind);
                choose("material.preset", preset);
                verifyNothingIsClipped();
            }
            if (language == Language::English)
                QCOMPARE(control<QDoubleSpinBox>("material.bending")->text(), "1.1 µN·m");
            Scene missing = scene();
            Progress progress;
            importModels(missing, progress);
            workbench().open(missing);
            workbench().select(missing.objects[2].id);
            verifyNothingIsClipped();
        }
        m_window->files().open({writeTexturedSquare(m_folder->path())});
        type("scale", "1000");
        VERIFY_MENTIONS(child<QLabel>("summary")->text(), "1,000 × 1,000 × 0 m");
    }

    void theInspectorNamesSamplersAndLightsMeshes()
    {
        m_window->files().openExample({"layered-textures"});
        key(Qt::Key_Space);
        const QImage plain = picture();
        auto* list = child<QTreeWidget>("materials");
        QTreeWidgetItem* gloss =
            list->findItems("unit 3 → specular0", Qt::MatchContains | Qt::MatchRecursive).value(0);
        QVERIFY(gloss && gloss->parent()->text(0).contains("Shininess 12"));
        list->scrollToItem(gloss);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(gloss).center());
        const QImage lit = picture();
        const QPoint plank = pixelAt({0, 0, 0.3});
        const QPoint steel = pixelAt({0, -0.29, 0.312});
        QVERIFY(colourDistance(lit.pixelColor(plank), plain.pixelColor(plank)) > 40 &&
                lit.pixel(steel) == plain.pixel(steel));
        QVERIFY(child<QLabel>("preview")->isVisible());
        key(Qt::Key_Escape);
        QVERIFY(picture() == plain && list->selectedItems().isEmpty());
    }

    void eachEyeGetsTheTestCardsQuestionAndCanAnswerIt()
    {
        for (const char* output : {"output-side-by-side", "output-top-bottom-half"}) {
            trigger(output);
            trigger("testCard");
            const QImage shown = picture();
            const QPushButton* right = child<QWidget>("notice-testCard")->findChildren<QPushButton*>().at(1);
            NoticeStack& notices = m_window->viewport().notices();
            QVERIFY(notices.visibleRegion().isEmpty());
            QPoint button;
            for (const EyeArea& eye : eyeAreas(workbench().display().stereo(), shown.size())) {
                button =
                    eye.toOutput(notices.corner() + right->mapTo(&notices, QPoint(8, right->height() / 2)))
                        .toPoint();
                QVERIFY(shown.pixelColor(button).lightness() > 150); // the card itself is black there
            }
            mouse(QTest::MouseClick, Qt::LeftButton, button);
            QTRY_VERIFY(workbench().display().stereo().swapEyes && !workbench().display().showsTestCard());
        }
        trigger("testCard");
        key(Qt::Key_R);
        QVERIFY(!workbench().display().stereo().swapEyes && !workbench().display().showsTestCard());
    }

    void presentationShowsAChangedValueAndTheWayOut()
    {
        trigger("output-anaglyph");
        const QSignalSpy flashes(&workbench(), &Workbench::flashed);
        key(Qt::Key_V);
        QVERIFY(flashes.isEmpty());
        key(Qt::Key_F11);
        key(Qt::Key_O);
        VERIFY_MENTIONS(flashes.last().at(0).toString(), "Parallax: 0.");
        VERIFY_MENTIONS(flashes.last().at(0).toString(), "Esc leaves");
        const QImage flashing = picture();
        QTRY_VERIFY_WITH_TIMEOUT(picture() != flashing, 20'000);
    }

    void sideBySideKeepsTheSceneInEachEye()
    {
        trigger("addCord");
        rest();
        const double scale = scene().view.scale;
        trigger("output-side-by-side");
        QVERIFY(isInFrame(shadowAfter(0, 0)) && isInFrame(shadowAfter(0, 1)));
        trigger("output-off");
        workbench().editView("autoDepth", false);
        QVERIFY(scene().view.narrowing.zoom == 1 && scene().view.scale > 0.5 * scale);

        const QString path = m_folder->filePath("pair.png");
        QCOMPARE(Run({"render", sourcePath("resources/examples/hammock.knotwork"), "--stereo", "side-by-side",
                      "-o", path})
                     .status,
                 0);
        const QImage pair(path);
        for (const int x : {0, 639, 640, 1279})
            for (int y = 0; y < pair.height(); ++y)
                QCOMPARE(pair.pixel(x, y), pair.pixel(0, 0));
    }

    void aClassicNetsResultsSayThatItHasNoForces()
    {
        key(Qt::Key_E);
        const QString totals = child<QLabel>("totals")->text();
        QVERIFY2(totals.contains("has no forces") && !totals.contains("0.000"), qPrintable(totals));
        QCOMPARE(child<QTableView>("anchors")->model()->index(0, 1).data().toString(), "–");
    }

    void namesAndWarningsAreInTheChosenLanguage()
    {
        onDialog(QDialog::staticMetaObject, [](QDialog& dialog) { dialog.accept(); });
        m_window->files().open({dataPath("samples/lines/lwpolyline-and-line.dxf")});
        workbench().edit("repair", [](Scene& scene) {
            scene.objects[0].as<Net>()->noteRepair("Knots welded: %1", 12'345);
        });
        m_preferences->setAppearance({Language::Spanish});
        QTRY_VERIFY(child<QLabel>("summary")->text().contains("Nudos unidos: 12.345"));
        rest();
        for (const auto& [action, name] :
             {std::pair{"addCord", "red"}, {"add-box", "caja"}, {"addBrownian", "paseo"}}) {
            trigger(action);
            QCOMPARE(scene().objects.back().name, name);
        }
        m_preferences->setAppearance({Language::Korean});
        QVERIFY(Text::tr("Colour") == "색" && Text::tr("Stereo") != Text::tr("Solid") &&
                Text::tr("Sphere Walk").contains("랜덤 워크"));
        m_preferences->setAppearance({Language::Japanese});
        QCOMPARE(Text::tr("Colour"), "色");
    }
};

KNOTWORK_TEST(FirstLookTest)

} // namespace knotwork::testing

#include "FirstLookTest.moc"
