#include "ui/workbench/Preferences.h"

#include "core/base/Text.h"

#include <QFileInfo>

namespace knotwork {

Parameters parametersOf(Appearance& appearance)
{
    const Option system{"system", Text::tr("Follow the system")};
    return {
        {.key = "language",
         .field = Choice(&appearance.language,
                         {system, {"en", "English"}, {"es", "Español"}, {"ja", "日本語"}, {"ko", "한국어"}}),
         .label = Text::tr("Language"),
         .help = Text::tr("The language of menus, help and messages.")},
        {.key = "theme",
         .field =
             Choice(&appearance.theme, {system, {"light", Text::tr("Light")}, {"dark", Text::tr("Dark")}}),
         .label = Text::tr("Theme"),
         .help = Text::tr("The colours of the window. A scene has its own background.")}};
}

Preferences::Preferences()
{
    for (const Parameter& row : parametersOf(m_appearance))
        std::ignore = row.accept(m_settings.value(row.key).toString());
    useLanguage(m_appearance.language);
    useTheme(m_appearance.theme);
}

void Preferences::setAppearance(const Appearance& appearance)
{
    const Appearance old = std::exchange(m_appearance, appearance);
    for (const Parameter& row : parametersOf(m_appearance))
        m_settings.setValue(row.key, std::get<QString>(row.value()));
    if (appearance.language != old.language)
        useLanguage(appearance.language);
    if (appearance.theme != old.theme)
        useTheme(appearance.theme);
}

void Preferences::addRecentFile(const QString& path)
{
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    m_settings.setValue("recentFiles", files.mid(0, 10));
}

} // namespace knotwork
