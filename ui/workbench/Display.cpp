#include "ui/workbench/Display.h"

#include "core/base/Text.h"

#include <QGuiApplication>
#include <QScreen>
#include <QUrl>

namespace knotwork {

Parameters parametersOf(DisplaySetUp& setUp)
{
    Parameters table = parametersOf(setUp.stereo);
    append(table, {{.key = "screenWidth",
                    .field = &setUp.width,
                    .label = Text::tr("Screen width"),
                    .help = Text::tr("The width of the whole screen's picture, or of a projector's."),
                    .range = {0.03, 50},
                    .unit = "m"},
                   {.key = "viewingDistance",
                    .field = &setUp.distance,
                    .label = Text::tr("Viewing distance"),
                    .help = Text::tr("From your eyes to the screen."),
                    .range = {0.05, 100},
                    .unit = "m"}});
    return table;
}

Display::Display(Preferences& preferences) : m_preferences(preferences)
{
    connect(&preferences, &Preferences::displaysChanged, this, &Display::load);
    useScreen(*QGuiApplication::primaryScreen());
}

void Display::useScreen(const QScreen& screen)
{
    // A monitor that names itself is known again on another socket.
    const QString identity = screen.manufacturer() + screen.model() + screen.serialNumber();
    m_screen = QUrl::toPercentEncoding(identity.isEmpty() ? screen.name() : identity);
    m_pixelsAcross = screen.size().width() * screen.devicePixelRatio();
    m_statedWidth = screen.physicalSize().width() > 30 ? std::round(screen.physicalSize().width()) / 1000
                                                       : DisplaySetUp().width;
    load();
}

QString Display::settingOf(const QString& key) const
{
    return "screens/on-" + m_screen + '/' + (key == "swapEyes" ? "swapped/" + stereo().info().key : key);
}

void Display::load()
{
    m_setUp = {.width = m_statedWidth};
    for (std::size_t i = 0; i < parametersOf(m_setUp).size(); ++i) {
        const Parameter row = parametersOf(m_setUp)[i];
        if (const QVariant stored = m_preferences.settings().value(settingOf(row.key)); stored.isValid())
            std::ignore =
                row.accept(stored.toDouble()) || row.accept(stored.toString()) || row.accept(stored.toBool());
    }
    changed();
}

void Display::set(const QString& key, const Value& value)
{
    setParameter(parametersOf(m_setUp), key, value);
    QSettings& settings = m_preferences.settings();
    std::visit(
        [&]<class T>(const T& plain) {
            if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString>)
                settings.setValue(settingOf(key), plain);
        },
        value);
    if (stereo().hasTwoEyes())
        settings.setValue(settingOf("lastWithTwoEyes"), stereo().info().key);
    m_preferences.displaysChanged();
}

void Display::toggleStereo()
{
    Stereo next{stereo().hasTwoEyes() ? StereoOutput::Off : StereoOutput::Anaglyph};
    if (next.hasTwoEyes())
        std::ignore = parametersOf(next).front().accept(
            m_preferences.settings().value(settingOf("lastWithTwoEyes")).toString());
    setOutput(next.output);
}

void Display::setDisparity(const Range& disparity)
{
    m_disparity = disparity;
    disparityChanged();
}

void Display::showTestCard(bool show)
{
    m_testCard = show;
    changed();
}

} // namespace knotwork
