#include "ui/workbench/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace knotwork {
namespace {

QString languageCode(Language language)
{
    const QStringList codes{"en", "es", "ja", "ko"};
    if (language != Language::System)
        return codes.at(static_cast<int>(language) - 1);
    for (const QString& preferred : QLocale::system().uiLanguages())
        if (QString code = preferred.section('-', 0, 0); codes.contains(code))
            return code;
    return "en";
}

} // namespace

void useLanguage(Language language)
{
    const QLocale chosen(languageCode(language));
    const bool isSystems = language == Language::System || chosen.language() == QLocale::system().language();
    QLocale::setDefault(isSystems ? QLocale::system() : chosen);

    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [&](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(catalogue + languageCode(language), folder))
            QCoreApplication::installTranslator(translator);
    };
    install("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("knotwork_", ":/translations");
}

} // namespace knotwork
