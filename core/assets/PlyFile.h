#pragma once

#include <QByteArrayList>
#include <functional>
#include <span>
#include <vector>

namespace knotwork {

/// The header of a PLY, and its rows as numbers. Throws an ImportFailure.
class PlyFile {
public:
    enum class Type : std::uint8_t { Int8, UInt8, Int16, UInt16, Int32, UInt32, Float, Double };

    struct Property {
        QByteArray name;
        Type type;
        std::optional<Type> countType; ///< of a list
    };

    struct Element {
        QByteArray name;
        std::size_t count = 0;
        std::vector<Property> properties;

        /// The first property that has one of the names.
        [[nodiscard]] std::optional<std::size_t> find(const QByteArrayList& names) const;
    };

    /// For each property its number, or its list.
    using Row = std::vector<std::vector<double>>;

    /// `bytes` must outlive it.
    explicit PlyFile(const QByteArray& bytes);

    /// Call it for each element in turn.
    void readRows(const Element& element, const std::function<void(const Row&)>& take);

    std::vector<Element> elements;
    QByteArrayList textures;

private:
    enum class Format : std::uint8_t { Text, LittleEndian, BigEndian };

    void readHeaderLine(const QByteArray& line);
    double next(Type type);
    template <class T>
    double nextBinary();

    std::string_view m_rest;
    Format m_format = Format::Text;
};

} // namespace knotwork
