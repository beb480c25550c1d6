#pragma once

#include <QByteArray>
#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace knotwork {

/// A line of an OBJ or MTL file, read from left to right.
class Statement {
public:
    explicit Statement(std::string_view text) : line(text), m_at(text.data()), m_end(m_at + text.size())
    {
        keyword = word();
    }

    bool hasMore()
    {
        while (m_at != m_end && isBlank(*m_at))
            ++m_at;
        return m_at != m_end && *m_at != '#';
    }

    /// Empty at the end.
    std::string_view word()
    {
        const char* start = hasMore() ? m_at : m_end;
        for (m_at = start; m_at != m_end && !isBlank(*m_at);)
            ++m_at;
        return {start, m_at};
    }

    bool skip(char letter)
    {
        const bool found = m_at != m_end && *m_at == letter;
        m_at += found ? 1 : 0;
        return found;
    }

    /// Stays where it is unless the next word is one. One too small for a double is 0.
    std::optional<double> number()
    {
        if (!hasMore())
            return std::nullopt;
        double value = 0;
        const auto [after, error] = std::from_chars(m_at + (*m_at == '+' ? 1 : 0), m_end, value);
        if (error == std::errc::invalid_argument || (after != m_end && !isBlank(*after) && *after != '#'))
            return std::nullopt;
        if (error == std::errc::result_out_of_range && std::find(m_at + 1, after, '-') == after)
            return std::nullopt; // too large
        m_at = after;
        return value;
    }

    /// The digits that stand right here; 0 if none do.
    std::int64_t index()
    {
        std::int64_t value = 0;
        m_at = std::from_chars(m_at, m_end, value).ptr;
        return value;
    }

    /// A name, which may hold spaces.
    [[nodiscard]] QByteArray rest() const
    {
        const std::string_view all(m_at, m_end);
        return QByteArrayView(all.substr(0, all.find(" # "))).toByteArray().trimmed();
    }

    std::string_view line;
    std::string_view keyword;

private:
    /// A backslash only joins lines.
    static bool isBlank(char letter) { return static_cast<unsigned char>(letter) <= ' ' || letter == '\\'; }

    const char* m_at;
    const char* m_end;
};

/// Where the statement that holds `from` ends. A backslash carries it over to the next line, unless in a
/// comment.
inline std::size_t endOfStatement(std::string_view text, std::size_t from)
{
    for (std::size_t end = text.find('\n', from); end != std::string_view::npos;
         end = text.find('\n', end + 1)) {
        const std::string_view before = text.substr(0, end);
        if ((!before.ends_with('\\') && !before.ends_with("\\\r")) ||
            before.substr(before.rfind('\n') + 1).find('#') != std::string_view::npos)
            return end + 1;
    }
    return text.size();
}

template <class Visit>
void forEachStatement(std::string_view text, const Visit& visit)
{
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = endOfStatement(text, start);
        Statement statement(text.substr(start, end - start));
        visit(statement);
        start = end;
    }
}

/// The bytes as UTF-8 without a byte order mark, if they have one, and with lines that end in a line feed.
QByteArray plainLines(const QByteArray& bytes);

} // namespace knotwork
