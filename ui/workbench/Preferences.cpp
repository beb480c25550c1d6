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
    setOutput(storedOutput("stereo/output", StereoOutput::Off));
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

StereoOutput Preferences::storedOutput(const QString& key, StereoOutput fallback) const
{
    Stereo stereo{fallback};
    std::ignore = parametersOf(stereo).front().accept(m_settings.value(key).toString());
    return stereo.output;
}

void Preferences::setOutput(StereoOutput output)
{
    m_stereo.output = output;
    const QString key = m_stereo.info().key;
    m_stereo.swapEyes = m_settings.value("stereo/swapped/" + key).toBool();
    m_settings.setValue("stereo/output", key);
    if (m_stereo.hasTwoEyes())
        m_settings.setValue("stereo/lastWithTwoEyes", key);
    stereoChanged();
}

void Preferences::setSwapEyes(bool swap)
{
    m_settings.setValue("stereo/swapped/" + m_stereo.info().key, swap);
    setOutput(m_stereo.output);
}

void Preferences::toggleStereo()
{
    setOutput(m_stereo.hasTwoEyes() ? StereoOutput::Off
                                    : storedOutput("stereo/lastWithTwoEyes", StereoOutput::Anaglyph));
}

void Preferences::addRecentFile(const QString& path)
{
    QStringList files = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    files.removeDuplicates();
    m_settings.setValue("recentFiles", files.mid(0, 10));
}

} // namespace knotwork
