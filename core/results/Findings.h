#pragma once

#include "core/results/Results.h"

namespace knotwork {

/// One check of one net, at its worst place in any case.
struct Finding {
    QString key; ///< the same in every language
    QString name;
    bool passes;
    std::optional<double> value, limit; ///< in SI units; for ropes and bars, safety factors
    QString found, required;            ///< the same in words
    QString place;
    QString loadCase;
    QString fault; ///< a sentence, if it fails
    std::optional<KnotOfNet> knot;
    std::shared_ptr<const Situation> situation; ///< may be null
};

constexpr Colour failColour{0xc01818};

struct Findings {
    /// `overall` is the study's envelope, whose labels name the places. The study's own scene may have older
    /// checks and units.
    Findings(const Study& study, const Results& overall, const Checks& checks, Units units);

    [[nodiscard]] bool passes() const { return std::ranges::all_of(all, &Finding::passes); }
    /// Behind a verdict in white: red, amber or green.
    [[nodiscard]] Colour colour() const
    {
        return passes() ? Colour{isComplete ? 0x1d7a3aU : 0x8a6100U} : failColour;
    }
    /// A sentence for each that fails, with its case and place.
    [[nodiscard]] QStringList faults() const;

    std::vector<Finding> all; ///< those that fail come first; a classic net has none
    QString verdict;          ///< one line; empty if there is nothing to say
    QStringList gaps;         ///< a sentence for whatever was not checked
    bool isComplete = true;   ///< there are none, and ropes and bars have safety factors to meet
};

} // namespace knotwork
