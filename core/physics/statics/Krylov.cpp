#include "core/physics/statics/Krylov.h"

#include <cmath>
#include <numeric>

namespace knotwork {
namespace {

double dot(const Numbers& a, const Numbers& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

void addTimes(Numbers& sum, double factor, const Numbers& each)
{
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += factor * each[i];
}

/// Returns the length that it had.
double normalise(Numbers& numbers)
{
    const double length = std::sqrt(dot(numbers, numbers));
    for (double& number : numbers)
        number /= length > 0 ? length : 1;
    return length;
}

struct Rotation {
    void turn(double& x, double& y) const
    {
        const double turned = cosine * x + sine * y;
        y = cosine * y - sine * x;
        x = turned;
    }

    double cosine, sine;
};

} // namespace

Numbers solveByKrylov(const std::function<Numbers(const Numbers&)>& apply, Numbers right, double tolerance,
                      std::size_t mostSteps)
{
    Numbers errors{normalise(right)};
    const double enough = tolerance * errors[0];
    std::vector<Numbers> basis{std::move(right)};
    std::vector<Numbers> columns; // of a triangle
    std::vector<Rotation> rotations;
    while (columns.size() < mostSteps && std::abs(errors.back()) > enough) {
        Numbers next = apply(basis.back());
        Numbers column;
        for (const Numbers& earlier : basis) {
            column.push_back(dot(next, earlier));
            addTimes(next, -column.back(), earlier);
        }
        column.push_back(normalise(next));
        const std::size_t last = rotations.size();
        for (std::size_t i = 0; i < last; ++i)
            rotations[i].turn(column[i], column[i + 1]);
        const double length = std::hypot(column[last], column[last + 1]);
        if (!(length > 0))
            break;
        rotations.push_back({column[last] / length, column[last + 1] / length});
        errors.push_back(0);
        rotations[last].turn(column[last], column[last + 1]);
        rotations[last].turn(errors[last], errors[last + 1]);
        columns.push_back(std::move(column));
        basis.push_back(std::move(next));
    }
    Numbers answer(basis[0].size());
    for (std::size_t i = columns.size(); i-- > 0;) {
        const double weight = errors[i] / columns[i][i];
        for (std::size_t row = 0; row < i; ++row)
            errors[row] -= weight * columns[i][row];
        addTimes(answer, weight, basis[i]);
    }
    return answer;
}

} // namespace knotwork
