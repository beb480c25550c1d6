#include "core/base/Encodings.h"

#include "core/base/Text.h"

#include <QStringDecoder>

namespace knotwork {

QString decodedText(QByteArrayView bytes, const QString& encoding)
{
    constexpr auto whole = QStringConverter::Flag::Stateless;
    QStringDecoder decoder =
        encoding.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8), whole)
            : QStringDecoder(encoding.toUtf8().constData(), whole);
    if (!decoder.isValid())
        throw WrongEncoding(Text::tr("The encoding \"%1\" is not known.").arg(encoding));
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw WrongEncoding(
            encoding.isEmpty() || encoding == "UTF-8"
                ? Text::tr(
                      "The text is not Unicode. Choose its encoding, such as windows-1252 or Shift_JIS, or save it as UTF-8.")
                : Text::tr("The text is not in the encoding %1.").arg(encoding));
    return text;
}

} // namespace knotwork
