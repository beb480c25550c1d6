#include "core/io/Json.h"
#include "tests/support/Testing.h"

namespace knotwork::testing {

class ParameterPageTest : public QObject {
    Q_OBJECT

    /// Also the rows that appear only when some choice is made.
    template <class Subject>
    static QString section(const QString& title, const Subject& defaults, QStringList known = {})
    {
        QString text = "\n## " + title +
                       "\n\n| key | default | allowed | unit | meaning |\n| --- | --- | --- | --- | --- |\n";
        std::vector<std::pair<Subject, QString>> variants{{defaults, ""}};
        for (std::size_t next = 0; next < variants.size(); ++next) {
            auto [subject, condition] = variants[next];
            for (const Parameter& row : parametersOf(subject)) {
                if (row.appears == Appears::InPanelOnly || known.contains(row.key + row.help))
                    continue;
                known << row.key + row.help;
                text += QString("| `%1` | `%2` | %3 | %4 | %5 |\n")
                            .arg(row.key, formatJson(toJson(row.value())).trimmed(), row.allowed(), row.unit,
                                 row.help + condition);
                const auto* choice = std::get_if<Choice>(&row.field);
                for (const Option& option : choice ? choice->options : std::vector<Option>()) {
                    variants.emplace_back(subject, QString(" (With `%1` `%2`.)").arg(row.key, option.key));
                    setParameter(parametersOf(variants.back().first), row.key, option.key);
                }
            }
        }
        return text;
    }

private slots:
    void thePageIsUpToDate()
    {
        QString page =
            "# Parameters\n\nEvery single value of a [scene file](scene-file.md). `--set` takes the same keys, after `world.`, `view.`,\n`checks.`, `project.` or an "
            "object's name. `packaging/dev.sh docs` writes this page from the program's tables.\n" +
            section("`world`", World()) + section("`view`", View());
        for (std::size_t type = 0; type < objectTypes().size(); ++type) {
            const QString key = objectTypes()[type].key;
            page += section("Objects of type `" + key + '`', Object{.name = key, .body = defaultBody(type)});
        }
        page += section("Groups of a net", ThreadGroup{.ownRope = true}) + section("`checks`", Checks()) +
                section("`project`", Project());
        if (qEnvironmentVariableIsSet("KNOTWORK_WRITE_DOCS"))
            writeFile(sourcePath("docs/parameters.md"), page.toUtf8());
        QVERIFY2(contentsOf(sourcePath("docs/parameters.md")) == page.toUtf8(), "run packaging/dev.sh docs");
    }
};

KNOTWORK_TEST(ParameterPageTest)

} // namespace knotwork::testing

#include "ParameterPageTest.moc"
