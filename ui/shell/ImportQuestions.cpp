#include "ui/shell/ImportQuestions.h"

#include "core/base/Encodings.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/io/NetOfDrawing.h"
#include "core/io/SceneFiles.h"
#include "ui/shell/ImportDialog.h"
#include "ui/workbench/LongWork.h"

#include <QFileInfo>

namespace knotwork {
namespace {

std::vector<Option> codePages()
{
    const auto named = [](const QString& name, const QString& script) {
        return Option{name, script + " (" + name + ')'};
    };
    return {{"", "Unicode"},
            named("windows-1252", Text::tr("Western European")),
            named("windows-1250", Text::tr("Central European")),
            named("windows-1251", Text::tr("Cyrillic")),
            named("windows-1253", Text::tr("Greek")),
            named("windows-1254", Text::tr("Turkish")),
            named("windows-1257", Text::tr("Baltic")),
            named("windows-1255", Text::tr("Hebrew")),
            named("windows-1256", Text::tr("Arabic")),
            named("windows-874", Text::tr("Thai")),
            named("Shift_JIS", Text::tr("Japanese")),
            named("windows-949", Text::tr("Korean")),
            named("GB18030", Text::tr("Simplified Chinese")),
            named("Big5", Text::tr("Traditional Chinese")),
            named("macintosh", "Mac")};
}

bool runOpening(QWidget* window, const QString& path, const std::function<void(Progress&)>& work)
{
    return runLongWork(window, Text::tr("Opening %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                       work);
}

/// About a drawing or a table. It asks for an encoding only once the text has turned out to need one.
class NetQuestion : public ImportQuestion {
public:
    NetQuestion(QWidget* window, QString path, DrawingUse use)
        : m_window(window), m_path(std::move(path)), m_use(use)
    {
    }

    /// A drawing is read only once, unless its encoding changes.
    bool load()
    {
        m_options.encoding = codePages().at(static_cast<std::size_t>(m_codePage)).key;
        m_drawing.reset();
        m_options.layers.reset(); // their names may change
        m_problem.clear();
        return runOpening(m_window, m_path, [this](Progress& progress) {
            m_bytes = readFile(m_path, limits::sceneBytes);
            try {
                if (isAnchorTable(m_path))
                    decodedText(m_bytes, m_options.encoding);
                else
                    m_drawing = readDrawing(m_path, m_bytes, m_options.encoding, progress);
            } catch (const WrongEncoding& error) {
                m_problem = error.message();
                m_needsEncoding = true;
            } catch (const Error& error) {
                throw Error(m_path, error.message());
            }
        });
    }

    Parameters table() override
    {
        Parameters rows;
        if (m_needsEncoding)
            rows.push_back(
                {.key = "encoding",
                 .field = Choice(&m_codePage, codePages()),
                 .label = Text::tr("Encoding"),
                 .help = Text::tr(
                     "The code page in which the file was saved. Choose the one in which the names look right.")});
        if (canBeSite())
            rows.push_back(
                {.key = "use",
                 .field = Choice(&m_use, {{"net", Text::tr("Net")}, {"site", Text::tr("Site model")}}),
                 .label = Text::tr("Take as"),
                 .help = Text::tr("A site model only stands beside the nets, and can be a collider.")});
        append(rows,
               isSite() ? parametersOf(m_options.units) : parametersOf(m_options, isAnchorTable(m_path)));
        return rows;
    }

    Wireframe outline() override
    {
        if (codePages().at(static_cast<std::size_t>(m_codePage)).key != m_options.encoding && !load())
            return {};
        if (!m_problem.isEmpty())
            throw Error(m_problem);
        if (isAnchorTable(m_path))
            return outlineOfTable();
        if (!m_drawing)
            return {};
        m_frame = m_options.units.frame(m_drawing->metresPerUnit, m_drawing->isUsuallyZUp);
        Wireframe outline = Wireframe::of(
            *m_drawing, layersTaken(*m_drawing, isSite() ? ImportOptions() : m_options), m_frame);
        if (isSite())
            outline.pins.clear();
        return outline;
    }

    [[nodiscard]] DrawingFrame frame() const override { return m_frame; }

    [[nodiscard]] std::vector<Drawing::Layer> layers() const override
    {
        if (!m_drawing || isSite())
            return {};
        std::vector<Drawing::Layer> all = m_drawing->layers;
        const std::vector<bool> taken = layersTaken(*m_drawing, m_options);
        for (std::size_t layer = 0; layer < all.size(); ++layer)
            all[layer].isShown = taken[layer];
        std::ranges::sort(all, [](const Drawing::Layer& a, const Drawing::Layer& b) {
            return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
        });
        return all;
    }

    void takeLayers(const QStringList& names) override { m_options.layers = names; }

    Object answer(Progress& progress)
    {
        if (isSite()) {
            Object site = importModelObject(m_path, progress);
            site.as<Model>()->units = m_options.units;
            return site;
        }
        Net net = m_drawing ? netOfDrawing(std::move(*m_drawing), m_options, progress)
                            : netOfTable(m_bytes, m_options);
        net.importedFrom = QFileInfo(m_path).absoluteFilePath();
        if (isAnchorTable(m_path) && !net.groups.empty())
            net.groups[0].name = Text::tr("border");
        return {.name = QFileInfo(m_path).completeBaseName(), .body = std::move(net)};
    }

private:
    enum class CodePage : std::uint8_t {};

    [[nodiscard]] bool canBeSite() const { return m_drawing && isNetFile(m_path) && !m_needsEncoding; }
    [[nodiscard]] bool isSite() const { return m_use == DrawingUse::Site && canBeSite(); }

    Wireframe outlineOfTable()
    {
        // In the wrong unit, the net itself could have millions of knots.
        constexpr double mostMeshes = 60;
        ImportOptions coarse = m_options;
        coarse.spacing = limits::coordinate;
        coarse.spacing = std::max(m_options.spacing,
                                  netOfTable(m_bytes, coarse).shape.graph->bounds.diagonal() / mostMeshes);
        const Net net = netOfTable(m_bytes, coarse);
        const Graph& graph = *net.shape.graph;
        m_frame = *graph.frame;
        Wireframe outline{.bounds = graph.bounds};
        for (const Thread& thread : graph.threads)
            outline.lines.push_back({graph.knots[thread.a], graph.knots[thread.b]});
        QStringList names;
        for (const Pin& pin : net.listedPins) {
            outline.pins.push_back(graph.knots[pin.knot]);
            names << (pin.name.isEmpty() ? "–" : pin.name);
        }
        outline.notes << Text::tr("Anchors") + ": " + listed(names) << net.repairLines();
        return outline;
    }

    QWidget* m_window;
    QString m_path;
    DrawingUse m_use;
    CodePage m_codePage{};
    bool m_needsEncoding = false;
    QString m_problem;
    QByteArray m_bytes;
    std::optional<Drawing> m_drawing;
    ImportOptions m_options;
    DrawingFrame m_frame;
};

class UnitsQuestion : public ImportQuestion {
public:
    explicit UnitsQuestion(Model& model) : m_model(model) {}

    Parameters table() override { return parametersOf(m_model.units); }
    Wireframe outline() override { return Wireframe::of(*m_model.data, m_model.transform(glm::dvec3(0))); }
    [[nodiscard]] DrawingFrame frame() const override { return m_model.units.frame(); }

private:
    Model& m_model;
};

} // namespace

std::optional<Object> askAndReadDrawing(QWidget* window, const QString& path, DrawingUse suggested)
{
    NetQuestion question(window, path, suggested);
    std::optional<Object> object;
    if (question.load() && ImportDialog(window, path, question).exec() == QDialog::Accepted)
        runOpening(window, path, [&](Progress& progress) { object = question.answer(progress); });
    return object;
}

bool askForUnits(QWidget* window, Model& model)
{
    UnitsQuestion question(model);
    return ImportDialog(window, model.source.path, question).exec() == QDialog::Accepted;
}

} // namespace knotwork
