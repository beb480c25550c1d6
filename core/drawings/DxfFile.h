#pragma once

#include "core/base/Progress.h"

#include <QString>
#include <glm/glm.hpp>
#include <map>
#include <optional>
#include <span>

namespace knotwork {

/// Metres in the unit that $INSUNITS gives this number, and the reverse. 0 stands for none.
std::optional<double> metresInDxfUnit(int unit);
int dxfUnitOf(double metres);

struct DxfGroup {
    std::string_view value;
    std::int16_t code = 0;
    bool isBinary = false;

    /// Throws an Error if it is none.
    [[nodiscard]] double number() const;
    [[nodiscard]] int whole() const;
};

/// An entity or a table's entry.
struct DxfRecord {
    std::string_view type;
    std::span<const DxfGroup> groups;

    [[nodiscard]] const DxfGroup* find(int code) const;
    [[nodiscard]] std::string_view bytes(int code) const { return find(code) ? find(code)->value : ""; }
    [[nodiscard]] double number(int code, double absent = 0) const;
    [[nodiscard]] int whole(int code, int absent = 0) const;
    /// From the codes `code`, `code` + 10 and `code` + 20.
    [[nodiscard]] glm::dvec3 point(int code, const glm::dvec3& absent = glm::dvec3(0)) const;
    [[nodiscard]] std::vector<double> numbers(int code) const;
    [[nodiscard]] std::vector<glm::dvec3> points(int code) const;
};

/// A DXF, as text or binary, split into its sections and records.
class DxfFile {
public:
    /// `encoding` overrules the file's code page, unless it is empty.
    DxfFile(const QByteArray& bytes, const QString& encoding, const Progress& progress);
    Q_DISABLE_COPY_MOVE(DxfFile)
    ~DxfFile() = default;

    [[nodiscard]] std::span<const DxfRecord> section(std::string_view name) const;
    /// Of the header, or null.
    [[nodiscard]] const DxfGroup* variable(std::string_view name) const;
    /// Decoded, and with its escapes resolved.
    [[nodiscard]] QString text(std::string_view bytes) const;

private:
    void splitText(const Progress& progress);
    void splitBinary(const Progress& progress);
    void findRecords();
    [[nodiscard]] QString statedEncoding() const;

    QByteArray m_bytes;
    std::vector<DxfGroup> m_groups;
    std::span<const DxfGroup> m_header;
    std::map<std::string_view, std::vector<DxfRecord>> m_sections;
    QString m_encoding;
};

} // namespace knotwork
