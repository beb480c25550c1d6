#include "core/physics/StiffnessMatrix.h"

#include <Eigen/CholmodSupport>
#include <cblas.h>
#include <omp.h>

namespace knotwork {

struct StiffnessMatrix::Parts {
    /// Adds a block to the lower triangle. `rank` is its place among the blocks of its column, the diagonal
    /// first.
    void add(int column, int rank, const glm::dmat3& block)
    {
        for (int c = 0; c < 3; ++c)
            for (int r = rank == 0 ? c : 0; r < 3; ++r)
                matrix.valuePtr()[matrix.outerIndexPtr()[3 * column + c] + 3 * rank + r - c] += block[c][r];
    }

    std::vector<int> unknownOf; ///< for each knot; -1 if it is not free
    std::vector<Thread> threads;
    std::vector<int> rankOf; ///< for each thread between free knots
    Eigen::SparseMatrix<double> matrix;
    Eigen::CholmodSupernodalLLT<Eigen::SparseMatrix<double>> factor;
};

StiffnessMatrix::StiffnessMatrix(const std::vector<bool>& isFree, std::span<const Thread> threads)
    : m_parts(std::make_unique<Parts>())
{
    // A net's dense blocks are too small to share: the libraries' own workers would only wait on each other.
    openblas_set_num_threads(1);
    omp_set_max_active_levels(0);

    Parts& parts = *m_parts;
    parts.threads.assign(threads.begin(), threads.end());
    int count = 0;
    for (const bool free : isFree)
        parts.unknownOf.push_back(free ? count++ : -1);
    const auto unknowns = [&](const Thread& thread) -> std::pair<int, int> {
        return std::minmax(parts.unknownOf[thread.a], parts.unknownOf[thread.b]);
    };
    std::vector<std::vector<int>> rows(count);
    for (const Thread& thread : threads)
        if (const auto [low, high] = unknowns(thread); low >= 0 && std::ranges::count(rows[low], high) == 0)
            rows[low].push_back(high);

    parts.matrix.resize(3 * count, 3 * count);
    parts.matrix.reserve(6 * count + 9 * std::ssize(threads));
    for (int column = 0; column < 3 * count; ++column) {
        std::vector<int>& below = rows[column / 3];
        std::ranges::sort(below);
        parts.matrix.startVec(column);
        for (int row = column; row < column / 3 * 3 + 3; ++row)
            parts.matrix.insertBack(row, column) = 0;
        for (const int other : below)
            for (int axis = 0; axis < 3; ++axis)
                parts.matrix.insertBack(3 * other + axis, column) = 0;
    }
    parts.matrix.finalize();
    for (const Thread& thread : threads) {
        const auto [low, high] = unknowns(thread);
        parts.rankOf.push_back(
            low < 0 ? 0
                    : 1 + static_cast<int>(std::ranges::lower_bound(rows[low], high) - rows[low].begin()));
    }
    parts.factor.cholmod().print = 0;
    if (count > 0)
        parts.factor.analyzePattern(parts.matrix);
    if (parts.factor.cholmod().status < CHOLMOD_OK)
        throw std::bad_alloc();
}

StiffnessMatrix::~StiffnessMatrix() = default;

void StiffnessMatrix::clear()
{
    m_parts->matrix.coeffs().setZero();
}

void StiffnessMatrix::addThread(std::size_t number, const glm::dmat3& block)
{
    const auto [a, b] = m_parts->threads[number];
    addKnot(a, block);
    addKnot(b, block);
    if (const int rank = m_parts->rankOf[number]; rank > 0)
        m_parts->add(std::min(m_parts->unknownOf[a], m_parts->unknownOf[b]), rank, -block);
}

void StiffnessMatrix::addKnot(Knot knot, const glm::dmat3& block)
{
    if (const int unknown = m_parts->unknownOf[knot]; unknown >= 0)
        m_parts->add(unknown, 0, block);
}

bool StiffnessMatrix::factorise()
{
    if (m_parts->matrix.rows() == 0)
        return true;
    m_parts->factor.factorize(m_parts->matrix);
    if (m_parts->factor.cholmod().status < CHOLMOD_OK)
        throw std::bad_alloc();
    return m_parts->factor.info() == Eigen::Success;
}

std::vector<glm::dvec3> StiffnessMatrix::solve(std::span<const glm::dvec3> forces)
{
    const auto forEachUnknown = [&](const auto& visit) {
        for (Knot knot = 0; knot < forces.size(); ++knot)
            for (int axis = 0; axis < 3 && m_parts->unknownOf[knot] >= 0; ++axis)
                visit(knot, axis, 3 * m_parts->unknownOf[knot] + axis);
    };
    Eigen::VectorXd right(m_parts->matrix.rows());
    forEachUnknown([&](Knot knot, int axis, int row) { right[row] = forces[knot][axis]; });
    const Eigen::VectorXd answer = right.size() > 0 ? Eigen::VectorXd(m_parts->factor.solve(right)) : right;
    std::vector<glm::dvec3> moves(forces.size(), glm::dvec3(0));
    forEachUnknown([&](Knot knot, int axis, int row) { moves[knot][axis] = answer[row]; });
    return moves;
}

} // namespace knotwork
