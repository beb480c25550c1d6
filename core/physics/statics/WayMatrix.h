#pragma once

#include "core/physics/statics/StiffnessMatrix.h"
#include "core/physics/structure/Way.h"

namespace knotwork {

/// The second derivatives of one way's energy, between each two of its nodes.
class WayMatrix {
public:
    using Gradient = std::vector<glm::dvec3>; ///< for each node

    WayMatrix(const Way& way, StiffnessMatrix& matrix, std::size_t firstLink)
        : m_way(way), m_matrix(matrix), m_firstLink(firstLink)
    {
    }

    [[nodiscard]] std::size_t endLink() const { return linkOf(0, m_way.nodes.size()); }

    /// Of the sum of the pieces' lengths, each times its factor.
    template <class Factor>
    [[nodiscard]] Gradient gradientOf(const Factor& factor) const
    {
        Gradient gradient(m_way.nodes.size(), glm::dvec3(0));
        for (std::size_t i = 0; i < m_way.pieces.size(); ++i) {
            gradient[i] -= factor(i) * m_way.pieces[i].direction;
            gradient[i + 1] += factor(i) * m_way.pieces[i].direction;
        }
        return gradient;
    }

    /// Adds factor x (a b' + b a') / 2.
    void addProduct(double factor, const Gradient& a, const Gradient& b)
    {
        for (std::size_t j = 0; j < a.size() && factor != 0; ++j)
            for (std::size_t i = 0; i <= j; ++i)
                at(i, j) += factor / 2 * (glm::outerProduct(a[i], b[j]) + glm::outerProduct(b[i], a[j]));
    }

    /// Adds a spring across a piece.
    void addAcross(std::size_t piece, const glm::dmat3& block)
    {
        at(piece, piece) += block;
        at(piece + 1, piece + 1) += block;
        at(piece, piece + 1) -= block;
    }

    /// Those of weight x mean height, but for what the pieces' tensions have already.
    void addWeight(double weight, const Gradient& ofLength)
    {
        const glm::dvec3 halfUp(0, 0.5, 0);
        Gradient ofHeight = gradientOf([&](std::size_t i) { return m_way.heightOf(i) - m_way.meanHeight; });
        for (std::size_t i = 0; i < m_way.pieces.size(); ++i) {
            const glm::dmat3 tilt =
                weight / m_way.length * glm::outerProduct(m_way.pieces[i].direction, halfUp);
            at(i, i) -= tilt + glm::transpose(tilt);
            at(i + 1, i + 1) += tilt + glm::transpose(tilt);
            at(i, i + 1) += glm::transpose(tilt) - tilt;
            ofHeight[i] += m_way.pieces[i].length * halfUp;
            ofHeight[i + 1] += m_way.pieces[i].length * halfUp;
        }
        addProduct(-2 * weight / (m_way.length * m_way.length), ofHeight, ofLength);
    }

private:
    [[nodiscard]] std::size_t linkOf(std::size_t i, std::size_t j) const
    {
        return m_firstLink + j * (j - 1) / 2 + i;
    }
    glm::dmat3& at(std::size_t i, std::size_t j)
    {
        return i == j ? m_matrix.ofKnots[m_way.nodes[i].knot] : m_matrix.ofLinks[linkOf(i, j)];
    }

    const Way& m_way;
    StiffnessMatrix& m_matrix;
    std::size_t m_firstLink;
};

} // namespace knotwork
