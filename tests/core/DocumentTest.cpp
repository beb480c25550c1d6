#include "core/document/Document.h"
#include "core/scene/SceneEdits.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Testing.h"

#include <rapidcheck.h>

namespace knotwork::testing {

class DocumentTest : public QObject {
    Q_OBJECT

    /// A document wired to a simulation, as in the window but without a worker.
    struct Desk {
        Desk()
        {
            connect(&document, &Document::sceneChanged,
                    [this](const Repose& repose) { simulation.setScene(document.scene(), repose); });
            document.replace(Scene::startUp(), {});
        }
        [[nodiscard]] glm::dvec3 knot(Knot number) const
        {
            return knotPosition(document.shownScene().objects[0], number);
        }

        Simulation simulation;
        Document document{[this](Scene& scene) { simulation.frame().pose(scene); }};
    };

    static void setAtRandom(const Parameters& table,
                            const std::function<void(const QString&, const Value&)>& set)
    {
        const Parameter& row = table[*rc::gen::inRange<std::size_t>(0, table.size())];
        const auto number = [&] {
            const SliderRange span = row.slider.value_or(SliderRange{std::max(row.range.min, -9.0), 9});
            const double value =
                std::lerp(span.min, std::min(span.max, span.min + 40), *rc::gen::inRange(0, 100) / 99.0);
            return row.isWhole() ? std::round(value) : value;
        };
        Value value = row.value();
        if (const auto* choice = std::get_if<Choice>(&row.field))
            value = choice->options[*rc::gen::inRange<std::size_t>(0, choice->options.size())].key;
        else if (std::holds_alternative<bool>(value))
            value = !std::get<bool>(value);
        else if (std::holds_alternative<glm::dvec3>(value))
            value = glm::dvec3{number(), number(), number()};
        else if (std::holds_alternative<Colour>(value))
            value = Colour{*rc::gen::inRange(0U, 0xffffffU)};
        else if (std::holds_alternative<QString>(value))
            value = QString("\"é\\ 日本 %1 <b>\n") + QString::number(number());
        else
            value = number();
        set(row.key, value);
    }

    static void editAtRandom(Scene& scene)
    {
        const int kind = *rc::gen::resize(100, rc::gen::inRange(0, 10));
        if (kind == 0 || scene.objects.empty()) {
            Object object{.name = "thing",
                          .body = defaultBody(*rc::gen::inRange<std::size_t>(0, std::variant_size_v<Body>))};
            if (auto* model = object.as<Model>())
                model->source.path = QDir::current().filePath("a model.glb");
            addObject(scene, object);
            return;
        }
        const auto object =
            scene.objects.begin() + *rc::gen::inRange<std::ptrdiff_t>(0, std::ssize(scene.objects));
        const Net* net = object->as<Net>();
        if (kind == 1)
            scene.objects.erase(object);
        else if (kind == 2)
            setAtRandom(parametersOf(scene.world), [&](const QString& key, const Value& value) {
                setParameter(parametersOf(scene.world), key, value);
            });
        else if (kind == 3)
            resetPoses(scene);
        else if (kind == 4 && net)
            togglePin(*object, *rc::gen::inRange<Knot>(0, net->shape.knotCount()));
        else if (kind == 5 && net)
            moveKnot(*object, *rc::gen::inRange<Knot>(0, net->shape.knotCount()),
                     {0.1, *rc::gen::inRange(-3, 3), 0.7});
        else if (kind == 6 && net)
            addGroup(*object, "group", {0});
        else if (kind == 7 && net)
            setLoad(*object, std::array{Knot{0}}, {.force = {0, *rc::gen::inRange(-3, 3), 0}});
        else
            setAtRandom(parametersOf(*object), [&](const QString& key, const Value& value) {
                editParameter(scene, object->id, key, value);
            });
    }

private slots:
    void randomEditsUndoRedoAndSurviveSaving()
    {
        QVERIFY(rc::check([] {
            Document document;
            document.replace(Scene::startUp(), {});
            const Scene first = document.scene();
            for (int edits = *rc::gen::inRange(1, 40); edits > 0; --edits) {
                errorOf([&] { document.edit("edit", editAtRandom); });
                const QByteArray text = textOf(document.scene());
                RC_ASSERT(textOf(sceneFrom(text)).toStdString() == text.toStdString());
            }
            const Scene last = document.scene();
            while (document.history().undoable())
                document.undo();
            RC_ASSERT(document.scene() == first && !document.isModified());
            while (document.history().redoable())
                document.redo();
            RC_ASSERT(document.scene() == last);
        }));
    }

    void undoingAPinReturnsToThePoseBeforeIt()
    {
        Desk desk;
        desk.simulation.step(50);
        const glm::dvec3 before = desk.knot(210);
        desk.document.edit("release", [](Scene& scene) { togglePin(scene.objects[0], 0); });
        desk.simulation.step(50);
        QVERIFY(desk.knot(210) != before);
        desk.document.undo();
        QVERIFY(desk.knot(210) == before);
    }

    void undoingAnotherEditLeavesThePoseAndTheView()
    {
        Desk desk;
        desk.document.edit("gravity", [](Scene& scene) { scene.world.gravity = 3; });
        desk.simulation.step(50);
        desk.document.changeView([](View& view) { view.depth = 2; });
        const glm::dvec3 shown = desk.knot(210);
        desk.document.undo();
        QVERIFY(desk.knot(210) == shown);
        QCOMPARE(desk.document.scene().world.gravity, 9.81);
        QCOMPARE(desk.document.scene().view.depth, 2.0);
        QVERIFY(!desk.document.isModified());
    }

    void aGestureIsOneStepOrNone()
    {
        Desk desk;
        const auto drag = [&](std::initializer_list<double> values) {
            desk.document.beginGesture();
            for (const double value : values)
                desk.document.edit("gravity", [&](Scene& scene) { scene.world.gravity = value; });
        };
        drag({1, 2, 9.81});
        desk.document.endGesture();
        drag({4});
        desk.document.cancelGesture();
        QVERIFY(!desk.document.history().undoable());
        drag({1, 2, 3});
        desk.document.endGesture();
        desk.document.undo();
        QCOMPARE(desk.document.scene().world.gravity, 9.81);
        QVERIFY(!desk.document.history().undoable());
    }

    void historyCountsShapesAndGroupsAsWellAsPoses()
    {
        const auto stepsKept = [](const std::function<void(Scene&, int)>& change) {
            History history(1'000'000);
            Scene scene = sceneFrom(
                R"({"objects": [{"type": "net", "shape": {"kind": "diamond", "rows": 60, "columns": 60}}]})");
            for (int i = 1; i <= 100; ++i) {
                const Scene before = scene;
                change(scene, i);
                history.push({"change", before, scene});
            }
            int steps = 0;
            for (; history.undoable(); ++steps)
                history.undo();
            return steps;
        };
        QCOMPARE(stepsKept([](Scene& scene, int i) { scene.objects[0].position.x = i; }),
                 100); // they share one graph
        const int shapes = stepsKept(
            [](Scene& scene, int i) { editParameter(scene, scene.objects[0].id, "shape.spacing", 1.0 * i); });
        QVERIFY(shapes >= 1 && shapes <= 3); // a graph has 460 kB
        const int groups = stepsKept([](Scene& scene, int i) {
            scene.objects[0].as<Net>()->groups = {{QString::number(i), std::vector<ThreadNumber>(25'000)}};
        });
        QVERIFY(groups >= 4 && groups <= 6); // a step has two of 100 kB
    }

    void historyIsBounded()
    {
        Desk desk;
        for (int i = 1; i <= 600; ++i)
            desk.document.edit("iterations", [&](Scene& scene) { scene.world.iterations = i; });
        while (desk.document.history().undoable())
            desk.document.undo();
        QCOMPARE(desk.document.scene().world.iterations, 600 - int{History::maxSteps});
        QVERIFY(desk.document.isModified());
    }
};

KNOTWORK_TEST(DocumentTest)

} // namespace knotwork::testing

#include "DocumentTest.moc"
