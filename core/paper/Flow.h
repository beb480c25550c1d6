#pragma once

#include "core/paper/Page.h"
#include "core/results/ResultTables.h"

namespace knotwork {

/// Sets things down the pages, above a title block.
class Flow {
public:
    /// `fileName` stands in for a project without a name.
    Flow(Project project, const QString& fileName, QString kind);

    [[nodiscard]] Page& page() { return m_booklet.pages.back(); }
    [[nodiscard]] double width() const { return m_body.width(); }
    [[nodiscard]] double pageRoom() const { return m_body.height(); }
    [[nodiscard]] double roomLeft() const { return m_body.bottom() - m_top; }
    [[nodiscard]] const QString& title() const { return m_booklet.title; }

    /// Returns whether it has had to turn the page.
    bool keepTogether(double height);
    QRectF take(double height);
    void heading(const QString& text);
    void paragraph(const QString& text, const Lettering& lettering = {});
    /// A paragraph that hangs beside its label.
    void entry(const QString& label, const QString& text);
    /// Its first line is large.
    void banner(const QStringList& lines, QColor colour);
    /// Nothing, if it has no rows.
    void table(const ResultTable& table);
    /// This page has views, at one to so many.
    void noteScale(double scale);

    Booklet finish();

private:
    struct Columns;

    void tableRow(const Columns& columns, const QStringList& texts, const Lettering& lettering, bool fails);
    void addTitleBlock(std::size_t number);

    Project m_project;
    QString m_kind;
    Booklet m_booklet;
    QRectF m_body;
    double m_top;
    std::optional<std::size_t> m_scaledPage;
};

} // namespace knotwork
