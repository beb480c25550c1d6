#include "core/assets/PlyFile.h"

#include "core/assets/ImportNote.h"

#include <QtEndian>
#include <charconv>

namespace knotwork {
namespace {

ImportFailure oddPly(std::string_view words)
{
    return ImportFailure(ImportNote::Kind::Unreadable,
                         "PLY: " +
                             QByteArrayView(words.substr(0, 80)).toByteArray().toPercentEncoding(" ,+"));
}

std::optional<PlyFile::Type> plyTypeCalled(const QByteArray& name)
{
    const QByteArrayList old{"char", "uchar", "short", "ushort", "int", "uint", "float", "double"};
    const QByteArrayList sized{"int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};
    const qsizetype number = std::max(old.indexOf(name), sized.indexOf(name));
    return number < 0 ? std::nullopt : std::optional(static_cast<PlyFile::Type>(number));
}

} // namespace

std::optional<std::size_t> PlyFile::Element::find(const QByteArrayList& names) const
{
    const auto found = std::ranges::find_if(
        properties, [&](const Property& property) { return names.contains(property.name); });
    return found == properties.end() ? std::nullopt : std::optional(found - properties.begin());
}

PlyFile::PlyFile(const QByteArray& bytes) : m_rest(bytes.constData(), bytes.size())
{
    if (bytes.isEmpty())
        throw ImportFailure(ImportNote::Kind::NoGeometry);
    if (!bytes.left(6).toLower().contains("ply"))
        throw oddPly(m_rest.substr(0, 8));
    for (bool ended = false; !ended;) {
        const std::size_t end = m_rest.find('\n');
        if (end == std::string_view::npos)
            throw ImportFailure(ImportNote::Kind::CutShort);
        const QByteArray line = QByteArrayView(m_rest.substr(0, end)).toByteArray().simplified();
        m_rest.remove_prefix(end + 1);
        ended = line == "end_header";
        readHeaderLine(line);
    }
    for (const Element& element : elements)
        if (element.count > m_rest.size() / std::max<std::size_t>(1, element.properties.size()))
            throw ImportFailure(ImportNote::Kind::CutShort);
}

void PlyFile::readHeaderLine(const QByteArray& line)
{
    const QByteArrayList words = line.toLower().split(' ');
    bool isSound = true;
    if (words[0] == "comment" && words.value(1) == "texturefile") {
        textures << line.split(' ').mid(2).join(' ');
    } else if (words[0] == "format") {
        const qsizetype format =
            QByteArrayList{"ascii", "binary_little_endian", "binary_big_endian"}.indexOf(words.value(1));
        isSound = format >= 0;
        m_format = static_cast<Format>(std::max<qsizetype>(format, 0));
    } else if (words[0] == "element") {
        elements.push_back({words.value(1), words.value(2).toULongLong(&isSound)});
    } else if (words[0] == "property") {
        const bool isList = words.value(1) == "list";
        const std::optional<Type> type = plyTypeCalled(words.value(isList ? 3 : 1));
        const std::optional<Type> countType = isList ? plyTypeCalled(words.value(2)) : std::nullopt;
        isSound = type && isList == countType.has_value() && !elements.empty();
        if (isSound)
            elements.back().properties.push_back({words.last(), *type, countType});
    } else { // any other line is a remark, unless it was meant to shape the rows
        isSound = !words[0].contains("property") && !words[0].contains("element");
    }
    if (!isSound)
        throw oddPly({line.begin(), line.end()});
}

template <class T>
double PlyFile::nextBinary()
{
    if (m_rest.size() < sizeof(T))
        throw ImportFailure(ImportNote::Kind::CutShort);
    const char* bytes = m_rest.data();
    m_rest.remove_prefix(sizeof(T));
    return m_format == Format::BigEndian ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes);
}

double PlyFile::next(Type type)
{
    if (m_format == Format::Text) {
        const auto isBlank = [](unsigned char letter) { return letter <= ' '; };
        const char* start = std::ranges::find_if_not(m_rest, isBlank);
        const char* end = std::find_if(start, m_rest.end(), isBlank);
        if (start == end)
            throw ImportFailure(ImportNote::Kind::CutShort);
        m_rest = {end, m_rest.end()};
        double number = 0;
        const char* after = std::from_chars(start + (*start == '+' ? 1 : 0), end, number).ptr;
        if (after != end && *after != '#') // as in 1.#IND
            throw oddPly({start, end});
        return after == end ? number : NAN;
    }
    switch (type) {
    case Type::Int8:
        return nextBinary<qint8>();
    case Type::UInt8:
        return nextBinary<quint8>();
    case Type::Int16:
        return nextBinary<qint16>();
    case Type::UInt16:
        return nextBinary<quint16>();
    case Type::Int32:
        return nextBinary<qint32>();
    case Type::UInt32:
        return nextBinary<quint32>();
    case Type::Float:
        return nextBinary<float>();
    case Type::Double:
        break;
    }
    return nextBinary<double>();
}

void PlyFile::readRows(const Element& element, const std::function<void(const Row&)>& take)
{
    Row row(element.properties.size());
    for (std::size_t done = 0; done < element.count && !row.empty(); ++done) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Property& property = element.properties[i];
            // Some programs name properties that they then leave out of a line.
            const bool isAbsent =
                m_format == Format::Text && i > 0 && (m_rest.find_first_not_of(" \t\r") >= m_rest.find('\n'));
            const double count = property.countType ? (isAbsent ? 0 : next(*property.countType)) : 1;
            if (!(count >= 0 && count <= static_cast<double>(m_rest.size() + 1)))
                throw ImportFailure(ImportNote::Kind::CutShort);
            row[i].resize(static_cast<std::size_t>(count));
            for (double& number : row[i])
                number = isAbsent ? (property.name.size() == 1 ? NAN : 0) : next(property.type);
        }
        if (m_format == Format::Text) // a row may have more than its header names
            m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size()));
        take(row);
    }
}

} // namespace knotwork
