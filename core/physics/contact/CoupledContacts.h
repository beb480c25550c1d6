#pragma once

#include "core/physics/contact/Contact.h"
#include "core/physics/contact/Ties.h"

#include <tuple>

namespace knotwork {

/// Resolves, in each substep of a slice, the contacts, the ties and the grip that share knots or bodies.
class CoupledContacts {
public:
    /// All of it lasts for the slice.
    struct Slice {
        Contacts* contacts;
        std::span<Tie> ties;
        Grip* grip; ///< or null
        const Motion* motion;
        ContactLaw law;
        float harmless; ///< an error in a move, in metres
        bool beginsFrame;
    };

    void beginSlice(const Slice& slice);
    /// The ties and the grip have been aimed. Returns how often it needed the last resort.
    int resolve(std::span<glm::vec3> moves);
    void endSlice();

private:
    struct List {
        template <std::size_t N>
        std::vector<Contact<N>*>& of()
        {
            return std::get<std::vector<Contact<N>*>>(lists);
        }
        template <class Visit>
        void forEach(const Visit& visit)
        {
            const auto visitAll = [&](auto& list) {
                for (auto* contact : list)
                    visit(*contact);
            };
            std::apply([&](auto&... each) { (visitAll(each), ...); }, lists);
        }
        void clear()
        {
            std::apply([](auto&... each) { (each.clear(), ...); }, lists);
        }

        std::tuple<std::vector<Contact<4>*>, std::vector<Contact<3>*>, std::vector<Contact<1>*>,
                   std::vector<Contact<0>*>>
            lists;
    };
    /// A contact between nets that has not closed yet. Most never do, so this is all that is kept up.
    struct Waiting {
        std::array<Knot, 4> knots;
        std::array<float, 4> weights;
        glm::vec3 normal;
        float drift;    ///< by which pins widen the gap in each substep
        float gap;      ///< as the substep began
        float widening; ///< in it
        Contact<4>* contact;
    };

    /// With which a contact between nets ended the last slice of this frame, and begins the next.
    struct Impulse {
        std::array<Knot, 4> knots;
        float push;
        glm::vec3 drag;
    };

    void passOnBlows();
    void chooseNear();
    void solveBodies();
    bool converge();
    bool admitClosing(bool isFirstLook);
    [[nodiscard]] float tolerance() const;

    std::vector<Impulse> m_impulses; ///< sorted
    Slice m_slice{};
    bool m_isFresh = true; ///< most of its contacts have no impulses to start from
    std::vector<Waiting> m_waiting;
    List m_admitted; ///< all others

    // Of the substep.
    std::span<glm::vec3> m_moves;
    List m_near;             ///< those that may act in it
    float m_largestStop = 0; ///< of the moves that contacts had to stop
    float m_largestTow = 0;  ///< of those that ties had to make
};

} // namespace knotwork
