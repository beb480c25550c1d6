#include "core/physics/statics/StiffnessMatrix.h"

#include <Eigen/CholmodSupport>
#include <cblas.h>
#include <omp.h>

#include <algorithm>

namespace knotwork {

namespace {

class CholmodMatrix : public StiffnessMatrix {
public:
    CholmodMatrix(const std::vector<bool>& isFree, std::span<const Thread> threads);
    void clear() override;
    void addThread(std::size_t number, const glm::dmat3& block) override;
    void addKnot(Knot knot, const glm::dmat3& block) override;
    bool factorise() override;
    std::vector<glm::dvec3> solve(std::span<const glm::dvec3> forces) override;

private:
    /// Adds a block to the lower triangle. `rank` is its place among the blocks of its column, the diagonal
    /// first.
    void add(int column, int rank, const glm::dmat3& block)
    {
        for (int c = 0; c < 3; ++c)
            for (int r = rank == 0 ? c : 0; r < 3; ++r)
                m_matrix.valuePtr()[m_matrix.outerIndexPtr()[3 * column + c] + 3 * rank + r - c] +=
                    block[c][r];
    }

    std::vector<int> m_unknownOf; ///< for each knot; -1 if it is not free
    std::vector<Thread> m_threads;
    std::vector<int> m_rankOf; ///< for each thread between free knots
    Eigen::SparseMatrix<double> m_matrix;
    Eigen::CholmodSupernodalLLT<Eigen::SparseMatrix<double>> m_factor;
};

CholmodMatrix::CholmodMatrix(const std::vector<bool>& isFree, std::span<const Thread> threads)
    : m_threads(threads.begin(), threads.end())
{
    // A net's dense blocks are too small to share: the libraries' own workers would only wait on each other.
    openblas_set_num_threads(1);
    omp_set_max_active_levels(0);

    int count = 0;
    for (const bool free : isFree)
        m_unknownOf.push_back(free ? count++ : -1);
    const auto unknowns = [&](const Thread& thread) -> std::pair<int, int> {
        return std::minmax(m_unknownOf[thread.a], m_unknownOf[thread.b]);
    };
    std::vector<std::vector<int>> rows(count);
    for (const Thread& thread : threads)
        if (const auto [low, high] = unknowns(thread); low >= 0 && std::ranges::count(rows[low], high) == 0)
            rows[low].push_back(high);

    m_matrix.resize(3 * count, 3 * count);
    m_matrix.reserve(6 * count + 9 * std::ssize(threads));
    for (int column = 0; column < 3 * count; ++column) {
        std::vector<int>& below = rows[column / 3];
        std::ranges::sort(below);
        m_matrix.startVec(column);
        for (int row = column; row < column / 3 * 3 + 3; ++row)
            m_matrix.insertBack(row, column) = 0;
        for (const int other : below)
            for (int axis = 0; axis < 3; ++axis)
                m_matrix.insertBack(3 * other + axis, column) = 0;
    }
    m_matrix.finalize();
    for (const Thread& thread : threads) {
        const auto [low, high] = unknowns(thread);
        m_rankOf.push_back(
            low < 0 ? 0
                    : 1 + static_cast<int>(std::ranges::lower_bound(rows[low], high) - rows[low].begin()));
    }
    m_factor.cholmod().print = 0;
    if (count > 0)
        m_factor.analyzePattern(m_matrix);
    if (m_factor.cholmod().status < CHOLMOD_OK)
        throw std::bad_alloc();
}

void CholmodMatrix::clear()
{
    m_matrix.coeffs().setZero();
}

void CholmodMatrix::addThread(std::size_t number, const glm::dmat3& block)
{
    const auto [a, b] = m_threads[number];
    addKnot(a, block);
    addKnot(b, block);
    if (const int rank = m_rankOf[number]; rank > 0)
        add(std::min(m_unknownOf[a], m_unknownOf[b]), rank, -block);
}

void CholmodMatrix::addKnot(Knot knot, const glm::dmat3& block)
{
    if (const int unknown = m_unknownOf[knot]; unknown >= 0)
        add(unknown, 0, block);
}

bool CholmodMatrix::factorise()
{
    if (m_matrix.rows() == 0)
        return true;
    m_factor.factorize(m_matrix);
    if (m_factor.cholmod().status < CHOLMOD_OK)
        throw std::bad_alloc();
    return m_factor.info() == Eigen::Success;
}

std::vector<glm::dvec3> CholmodMatrix::solve(std::span<const glm::dvec3> forces)
{
    const auto forEachUnknown = [&](const auto& visit) {
        for (Knot knot = 0; knot < forces.size(); ++knot)
            for (int axis = 0; axis < 3 && m_unknownOf[knot] >= 0; ++axis)
                visit(knot, axis, 3 * m_unknownOf[knot] + axis);
    };
    Eigen::VectorXd right(m_matrix.rows());
    forEachUnknown([&](Knot knot, int axis, int row) { right[row] = forces[knot][axis]; });
    const Eigen::VectorXd answer = right.size() > 0 ? Eigen::VectorXd(m_factor.solve(right)) : right;
    std::vector<glm::dvec3> moves(forces.size(), glm::dvec3(0));
    forEachUnknown([&](Knot knot, int axis, int row) { moves[knot][axis] = answer[row]; });
    return moves;
}

} // namespace

extern "C" StiffnessMatrix* newCholmodMatrix(const std::vector<bool>& isFree, std::span<const Thread> threads)
{
    return new CholmodMatrix(isFree, threads);
}

} // namespace knotwork
