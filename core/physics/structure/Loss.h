// What a material loses as it is stretched: a generalised Maxwell solid (Wiechert, 1893). Beside a spring of
// stiffness k lie three of stiffness b k, each of which creeps towards the stretch e at a rate of its own:
//
//     T = k (e + b sum(e - creep)),    d creep / dt = (e - creep) / tau
//
// The three times lie a factor of eight apart, so the loss is nearly the same from 0.3 to 15 Hz, as a real
// rope's is. At rest the creeps equal the stretch, and T = k e.
#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace knotwork {

constexpr double relaxingSprings = 3;

/// The b at which a free vibration loses this share of its energy in each cycle.
inline float relaxingShare(double loss)
{
    // In that band, the three add about so many times b k to the loss modulus and to the storage modulus.
    constexpr double lossModulus = 0.755;
    constexpr double storageModulus = 1.5;
    const double tangent = -std::log(1 - loss) / glm::two_pi<double>(); // of the loss angle
    return static_cast<float>(tangent / (lossModulus - storageModulus * tangent));
}

/// The creeps a frame later. They move in steps, which can only take energy out.
inline glm::vec3 crept(const glm::vec3& creeps, float stretch)
{
    constexpr glm::vec3 parts(1, 1 / 4.5, 1 / 32.5); // for a tau of 1/120, 1/15 and 8/15 s
    return creeps + parts * (stretch - creeps);
}

/// Bending loses energy as a Kelvin and Voigt solid does: with a retardation of 30 ms for usual cloth.
inline double bendingRetardation(double loss)
{
    return 0.06 * loss;
}

} // namespace knotwork
