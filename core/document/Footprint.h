#pragma once

#include "core/scene/Scene.h"

#include <unordered_set>

namespace knotwork {

/// The memory that some scenes hold together. What they share counts once.
class Footprint {
public:
    void add(const Scene& scene);
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

private:
    void add(const Net& net);
    void add(const Asset& asset);
    bool isNew(const void* shared) { return shared && m_counted.insert(shared).second; }
    template <class... Lists>
    void count(const Lists&... lists)
    {
        m_bytes += (std::span(lists).size_bytes() + ...);
    }

    std::unordered_set<const void*> m_counted;
    std::size_t m_bytes = 0;
};

} // namespace knotwork
