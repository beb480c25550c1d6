#pragma once

#include "core/scene/ObjectId.h"

#include <compare>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

namespace knotwork {

enum class Quantity : std::uint8_t {
    // Of the scene.
    Kinetic,
    Elastic,
    Potential,
    Lost,
    Work,
    // Of a body.
    Height,
    Speed,
    Acceleration,
    // Of a net.
    Lowest,
    LargestTension,
    LargestPinForce,
    // Of a knot or a thread that is watched.
    KnotX,
    KnotY,
    KnotZ,
    PinForce,
    Tension
};

/// A run's quantities, frame by frame. One thread may add to it while others read.
class Trace {
public:
    struct Key {
        ObjectId object{};
        std::uint32_t part = 0; ///< a knot or a thread
        Quantity quantity;

        auto operator<=>(const Key&) const = default;
    };
    /// Values in SI units, for one frame after another. NaN stands where there was none.
    struct Series {
        std::int64_t firstFrame = 0;
        std::deque<double> values;
    };
    using Sample = std::vector<std::pair<Key, double>>;

    /// With more values than this, it forgets the oldest frames.
    explicit Trace(std::size_t mostValues) : m_mostValues(mostValues) {}

    /// Frames come in order.
    void add(std::int64_t frame, const Sample& sample);
    void forget(ObjectId object);
    [[nodiscard]] std::optional<std::int64_t> lastFrame() const;
    [[nodiscard]] std::vector<Key> keys() const;
    [[nodiscard]] Series series(const Key& key) const;

private:
    std::size_t m_mostValues;
    mutable std::mutex m_mutex; ///< guards what follows
    std::map<Key, Series> m_series;
    std::optional<std::int64_t> m_lastFrame;
};

} // namespace knotwork
