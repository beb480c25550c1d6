#include "core/physics/Pose.h"

namespace knotwork {

std::vector<Knot> wayOf(ThreadNumber number, const Thread& thread, std::span<const RingSeat> seats)
{
    std::vector<Knot> knots{thread.a};
    for (const RingSeat& seat : std::ranges::equal_range(seats, number, {}, &RingSeat::thread))
        knots.push_back(seat.knot);
    knots.push_back(thread.b);
    return knots;
}

std::vector<std::pair<Thread, ThreadNumber>> piecesOf(std::span<const ThreadNumber> numbers,
                                                      std::span<const Thread> threads,
                                                      std::span<const RingSeat> seats)
{
    std::vector<std::pair<Thread, ThreadNumber>> pieces;
    pieces.reserve(numbers.size() + seats.size());
    for (const ThreadNumber number : numbers) {
        Knot from = threads[number].a;
        for (const RingSeat& seat : std::ranges::equal_range(seats, number, {}, &RingSeat::thread)) {
            pieces.push_back({{from, seat.knot}, number});
            from = seat.knot;
        }
        pieces.push_back({{from, threads[number].b}, number});
    }
    return pieces;
}

} // namespace knotwork
