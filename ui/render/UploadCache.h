#pragma once

#include <map>
#include <memory>

namespace knotwork {

/// Keeps the graphics card's copy of immutable data for as long as frames go on using it.
template <class Source, class Uploaded>
class UploadCache {
public:
    Uploaded& get(const std::shared_ptr<const Source>& source)
    {
        Entry& entry = m_entries.try_emplace(source, *source).first->second;
        entry.used = true;
        return entry.uploaded;
    }

    /// Frees what has not been asked for since the last call.
    void sweep()
    {
        std::erase_if(m_entries, [](const auto& entry) { return !entry.second.used; });
        for (auto& [source, entry] : m_entries)
            entry.used = false;
    }

private:
    struct Entry {
        explicit Entry(const Source& source) : uploaded(source) {}

        Uploaded uploaded;
        bool used = false;
    };

    std::map<std::shared_ptr<const Source>, Entry> m_entries;
};

} // namespace knotwork
