#pragma once

#include <QColor>
#include <QFont>
#include <QImage>
#include <QPolygonF>
#include <vector>

// A page as plain lines and words, which become a PDF or a DXF. Lengths are millimetres on paper, from the
// top left corner.
namespace knotwork {

enum class Layer : std::uint8_t {
    Frame,
    Notes,
    Netting,
    Ropes,
    Bars,
    Anchors,
    Loaded,
    Floor,
    Faults,
    Dimensions,
    Labels
};

struct Lettering {
    double size = 2.9; ///< of the em
    bool isBold = false;
    QColor colour = Qt::black;

    /// At `fontPixels`, since a font has no sizes between whole pixels.
    [[nodiscard]] QFont font() const;
    [[nodiscard]] double widthOf(const QString& text) const;
    [[nodiscard]] double lineHeight() const { return 1.35 * size; }
    /// In lines no wider than this. The text is plain, whatever it holds.
    [[nodiscard]] QStringList wrap(const QString& text, double width) const;

    static constexpr int fontPixels = 100;
};

struct Page {
    struct Line {
        Layer layer;
        QPolygonF points;
    };
    struct Words {
        Layer layer;
        QString text;
        Lettering lettering;
        QRectF box;             ///< that they fill; a label hides the lines behind that
        bool isUpright = false; ///< they read from the bottom up

        [[nodiscard]] QLineF baseline() const;
    };
    struct Shade {
        QRectF area;
        QColor colour;
    };
    struct Picture {
        QRectF area;
        QImage image;
    };

    void addLine(Layer layer, QPointF from, QPointF to) { lines.push_back({layer, QPolygonF({from, to})}); }
    /// From their top left corner.
    void addWords(Layer layer, const QString& text, const Lettering& lettering, QPointF corner);

    std::vector<Shade> shades;
    std::vector<Picture> pictures;
    std::vector<Line> lines;
    std::vector<Words> words;
};

struct Booklet {
    QString title;
    QSizeF size; ///< of each page
    std::vector<Page> pages;
    double scale = 1;      ///< the real length of a length in the views
    QByteArray attachment; ///< a scene file, or nothing
};

} // namespace knotwork
