#pragma once

#include "arena/portraits/shape.hpp"

// Hair and beards.
namespace muster::arena::art {

inline constexpr Part shaven{
    on(Layer::marks),
    wash(hair, base, "M0 30L50 30L50 106L38 106L33 80L30 64Q16 56 0 60").whole().faint(22),
    brush(skin, light, 50, "M-28 56Q-20 43 -4 43"),
};

inline constexpr Part tousled{
    on(Layer::marks),
    wash(skin, shade, "M-44 50L44 50L36 82L22 70L4 78L-18 72L-36 84").faint(60),
    on(Layer::locks),
    solid(hair,
          "M-39 104C-46 88 -49 70 -44 56L-49 53L-40 46C-36 34 -24 28 -12 27L-14 21L0 26C10 22 22 25 28 31L36 "
          "29L35 36C50 48 48 80 39 104L36 84Q31 76 30 64Q26 71 19 73Q21 66 18 60Q10 72 -2 75Q2 68 1 62Q-8 72 "
          "-21 73Q-16 68 -16 63Q-24 69 -31 69Q-33 78 -36 85L-39 104"),
    brush(hair, deep, 14,
          "M18 60Q20 48 14 38M1 62Q8 52 8 40M-16 63Q-6 54 -2 42M30 64Q32 52 24 40M40 80Q43 62 36 50M-40 "
          "76Q-40 60 -30 52")
        .faint(65),
    brush(hair, light, 26, "M-34 50Q-26 37 -10 34M-24 60Q-14 54 -8 42M-6 64Q2 55 3 44M13 58Q15 50 12 42"),
};

inline constexpr Part parted{
    on(Layer::behind),
    solid(hair, "M0 40L42 60C52 84 48 108 55 126L48 124Q50 134 44 142L40 134Q36 144 24 146L0 140").whole(),
    wash(hair, deep, "M0 90L40 90L38 136L24 145L0 140").whole().faint(60),
    on(Layer::marks),
    wash(skin, shade, "M-44 50L44 50L38 96L14 62Q-10 84 -40 92").faint(55),
    on(Layer::locks),
    solid(hair,
          "M-39 106C-50 94 -52 72 -45 55C-38 32 -10 20 14 30C38 28 50 56 47 78Q46 94 39 106C38 86 32 66 15 "
          "55C8 68 -8 78 -24 80L-19 74Q-28 80 -35 82L-39 106"),
    brush(hair, deep, 14, "M14 31Q17 42 15 55M12 48Q-2 66 -19 74M10 38Q-30 44 -43 84M19 44Q40 56 42 88")
        .faint(65),
    brush(hair, light, 28, "M6 33Q-26 30 -40 60M8 44Q-14 54 -31 70M21 37Q33 41 39 56"),
};

/// Combed back from the brow, as the start of several styles.
inline constexpr Part swept{
    on(Layer::marks),
    wash(skin, shade, "M0 40L50 40L40 100L28 64Q14 58 0 67").whole().faint(50),
    on(Layer::locks),
    solid(hair, "M0 28C26 27 44 42 45 68Q45 88 39 102C38 90 34 82 32 74Q33 62 25 56Q12 55 0 63").whole(),
    brush(hair, deep, 13, "M4 59Q6 42 3 30M14 55Q19 42 12 31M26 56Q30 44 22 34M35 74Q41 58 33 42")
        .twin()
        .faint(60),
    brush(hair, light, 26, "M-9 55Q-12 43 -8 33M-21 52Q-24 43 -18 35M-33 60Q-35 50 -29 41M9 53Q12 44 8 35"),
};

inline constexpr Part falling_back{
    on(Layer::behind),
    solid(hair, "M0 34C36 34 48 56 49 90C50 124 56 156 62 190L0 196").whole(),
    wash(hair, deep, "M0 90L38 90Q38 150 44 192L0 196").whole().faint(60),
    brush(hair, light, 18, "M45 116Q46 150 54 182").twin().faint(70),
};

inline constexpr Part topknot{
    on(Layer::behind),
    solid(hair, "M0 12C14 11 20 22 12 32L0 36").whole(),
    brush(hair, light, 20, "M-4 14Q-13 18 -9 27M3 14Q0 20 2 27"),
    on(Layer::hat),
    solid(gold, "M0 25L11 26L12 31L0 30").whole(),
};

inline constexpr Part ponytail{
    on(Layer::behind),
    solid(hair,
          "M4 32C8 8 50 8 58 44C64 74 56 100 66 130C72 152 62 172 52 184Q54 168 48 160Q46 172 38 178C44 140 "
          "30 100 30 60L4 32"),
    brush(hair, light, 22, "M16 22Q44 14 51 52M54 100C54 124 66 140 59 164"),
    brush(hair, deep, 14, "M44 40C56 80 44 110 52 156").faint(60),
    on(Layer::hat),
    line(gold, base, 45, "M10 27Q20 26 27 33"),
};

/// Parted in the middle and drawn behind the ears, as the start of several styles.
inline constexpr Part smooth{
    on(Layer::marks),
    wash(skin, shade, "M0 40L50 40L40 106Q30 76 0 60").whole().faint(55),
    on(Layer::locks),
    solid(hair, "M0 31C24 24 45 42 46 70Q47 90 39 104C36 82 22 72 10 63Q3 58 0 53").whole(),
    brush(hair, deep, 13, "M0 30Q0 42 0 54M3 48C14 62 36 68 41 92M4 39Q36 44 43 74").twin().faint(60),
    brush(hair, light, 28, "M-6 35Q-28 33 -39 56M-7 46Q-24 54 -35 70M8 36Q22 35 31 45"),
};

inline constexpr Part bun{
    on(Layer::behind),
    solid(hair, "M0 13C20 12 29 26 22 40L0 44").whole(),
    brush(hair, light, 22, "M2 16Q-16 16 -19 31M10 20Q-4 19 -9 30"),
    line(gold, base, 18, "M-32 17L33 33"),
    on(Layer::locks),
    brush(hair, base, 34, "M37 84C44 104 32 118 40 140").twin(),
};

inline constexpr Part plaits{
    on(Layer::locks),
    solid(hair, "M39 108Q30 114 39 125Q48 114 39 108").twin(),
    solid(hair, "M41 113Q31 112 33 120Q35 126 42 128Q50 126 49 118Q48 112 41 113").twin().times(7, 0, 11),
    brush(hair, deep, 12, "M34 116Q38 122 47 123").twin().times(7, 0, 11).faint(70),
    brush(hair, light, 20, "M38 115Q42 119 47 119").twin().times(7, 0, 11),
    solid(hair, "M37 196Q32 208 41 218Q50 208 45 196").twin(),
    line(gold, base, 44, "M37 195L45 195").twin(),
};

inline constexpr Part side_plait{
    on(Layer::behind),
    solid(hair, "M-30 60L-45 80C-54 104 -48 130 -34 144L20 140L40 100"),
    on(Layer::locks),
    solid(hair, "M-38 127Q-50 126 -48 136Q-45 144 -36 146Q-26 142 -28 133Q-30 126 -38 127").times(7, 1, 13),
    brush(hair, deep, 14, "M-47 131Q-41 140 -30 140").times(7, 1, 13).faint(70),
    brush(hair, light, 24, "M-42 129Q-37 135 -30 135").times(7, 1, 13),
};

inline constexpr Part crown_plait{
    on(Layer::hat),
    beads(hair, deep, 136, 100, "M-43 80C-46 22 46 22 43 82"),
    beads(hair, base, 118, 100, "M-43 80C-46 22 46 22 43 82"),
    beads(hair, light, 44, 100, "M-44 78C-47 20 45 20 42 80"),
};

inline constexpr Part flowing{
    on(Layer::behind),
    solid(hair, "M0 30C40 28 52 56 52 90C52 124 60 150 60 190L0 196").whole(),
    wash(hair, deep, "M0 90L40 90L42 192L0 196").whole().faint(60),
    on(Layer::marks),
    wash(skin, shade, "M0 40L50 40L40 130Q34 76 0 59").whole().faint(55),
    on(Layer::locks),
    solid(hair,
          "M0 30C28 22 48 44 49 76Q47 86 41 93L40 114Q48 120 50 132C53 152 57 180 48 212Q46 202 43 198Q41 "
          "208 35 214C38 180 32 150 37 116C39 84 22 66 0 52")
        .twin(),
    brush(hair, deep, 13, "M4 46Q36 60 40 88M43 122C41 150 46 176 43 198M6 37Q38 40 45 74").twin().faint(60),
    brush(hair, light, 26,
          "M-6 34Q-30 32 -41 58M-9 45Q-26 52 -35 68M-46 130Q-48 156 -51 184M8 34Q24 34 33 45M47 134Q48 156 "
          "50 176"),
};

inline constexpr Part waves{
    on(Layer::behind),
    solid(hair, "M0 32C38 26 54 52 54 80C54 98 66 108 62 126C59 140 72 152 68 170Q66 186 54 194L0 196")
        .whole(),
    wash(hair, deep, "M0 90L40 90Q48 140 40 194L0 196").whole().faint(60),
    brush(hair, light, 22, "M52 104C62 122 50 134 61 156").twin().faint(80),
    on(Layer::marks),
    wash(skin, shade, "M-44 40L44 40L40 104L13 60Q-10 84 -32 90L-44 120").faint(55),
    on(Layer::locks),
    solid(hair,
          "M13 29C-14 18 -48 34 -50 72Q-50 84 -44 92L-40 116Q-48 120 -50 130C-52 142 -62 152 -56 170C-52 184 "
          "-56 196 -44 208Q-46 198 -40 192Q-38 202 -30 204C-40 184 -28 172 -35 154C-41 138 -34 128 -37 "
          "112Q-39 96 -33 84C-16 80 4 70 13 53C26 62 36 78 39 102C56 80 50 30 13 29"),
    brush(hair, deep, 14,
          "M13 30Q15 42 13 53M10 46C-6 68 -34 66 -41 92M8 36Q-34 40 -46 76M18 44Q40 56 43 86M-43 124C-40 146 "
          "-52 160 -41 190")
        .faint(60),
    brush(hair, light, 30,
          "M4 30Q-28 28 -42 56M4 43Q-12 56 -32 64M20 35Q34 39 41 56M-47 134C-48 150 -56 160 -49 182"),
};

inline constexpr Part bob{
    on(Layer::behind),
    solid(hair, "M0 30C40 28 53 58 53 92C53 118 56 136 42 152L0 150").whole(),
    wash(hair, deep, "M0 90L42 90L38 151L0 150").whole().faint(60),
    on(Layer::marks),
    wash(skin, shade, "M0 40L50 40L38 130L31 84L0 84").whole().faint(55),
    on(Layer::locks),
    solid(hair,
          "M0 27C30 26 49 46 50 80Q47 88 41 94L40 114Q48 118 49 126Q45 143 30 152C38 130 37 102 32 80L22 "
          "79L20 68L17 79L4 78L2 70L0 78")
        .whole(),
    brush(hair, deep, 12, "M20 68Q19 48 8 33M33 80Q34 54 20 36M43 122Q43 132 37 143").twin().faint(60),
    brush(hair, light, 34,
          "M-40 66Q-38 50 -30 42M-27 62Q-26 50 -20 41M-13 60Q-13 50 -9 40M2 58Q2 50 1 41M14 59Q13 50 10 42"),
};

inline constexpr Part close_curls{
    on(Layer::locks),
    beads(hair, base, 100, 70, "M-40 80C-50 16 50 16 40 82"),
    wash(hair, base, "M0 32C26 32 43 48 43 76L39 102L35 82L31 64Q18 57 0 58").whole(),
    beads(hair, light, 22, 60, "M-38 62Q-30 34 4 35M-30 58Q-20 41 16 42M-18 54Q-4 48 24 51").faint(60),
};

inline constexpr Part great_curls{
    on(Layer::behind),
    beads(hair, shade, 240, 150, "M-34 130C-84 96 -56 28 0 28C56 28 84 96 34 132"),
    wash(hair, shade, "M0 26C56 26 84 96 34 134L0 134").whole(),
    brush(hair, light, 16,
          "M-60 78Q-62 68 -52 68M-50 52Q-48 42 -38 44M-28 30Q-20 22 -13 28M-60 102Q-64 94 -55 90M14 26Q22 22 "
          "28 30M44 46Q54 48 53 58")
        .faint(70),
    on(Layer::locks),
    beads(hair, base, 150, 100, "M-42 82C-38 36 38 36 42 84"),
    beads(hair, light, 26, 100, "M-44 80C-40 33 36 33 40 82").faint(50),
    wash(hair, base, "M0 32Q34 32 44 70L30 58L0 48").whole(),
};

inline constexpr Part locs{
    on(Layer::behind),
    line(hair, deep, 104, "M20 40C54 48 52 110 60 166M30 60Q46 120 48 182M26 90Q36 140 36 186M20 120L24 180")
        .twin(),
    line(hair, base, 76, "M20 40C54 48 52 110 60 166M30 60Q46 120 48 182M26 90Q36 140 36 186").twin(),
    beads(hair, light, 26, 60, "M46 76Q53 110 59 164M43 126L47 180").twin().faint(50),
    line(gold, base, 40, "M55 150L61 149M44 166L50 166").twin(),
    on(Layer::locks),
    line(hair, deep, 100, "M2 35Q34 30 45 72M3 44Q34 46 42 84M3 53Q30 56 38 80").twin(),
    line(hair, base, 76, "M2 35Q34 30 45 72M3 44Q34 46 42 84M3 53Q30 56 38 80").twin(),
    beads(hair, light, 24, 55, "M2 34Q34 29 44 70M3 43Q34 45 41 82M3 52Q30 55 37 78").twin().faint(50),
};

inline constexpr Part crest{
    on(Layer::marks),
    wash(hair, base, "M0 30L50 30L50 104L38 104L33 80L30 64Q16 56 0 60").whole().faint(28),
    on(Layer::locks),
    solid(hair, "M0 11L5 20L12 14L13 25L20 22C18 38 17 50 12 58L0 66").whole(),
    brush(hair, light, 22, "M-3 60Q-6 40 -3 20M-10 52Q-13 40 -12 27M5 56Q7 42 6 28"),
};

inline constexpr Part stubble{
    on(Layer::marks),
    wash(hair, shade, "M0 127Q12 126 19 133Q32 128 39 106L50 106L50 170L0 170").whole().faint(28),
};

inline constexpr Part moustache{
    on(Layer::features),
    solid(hair, "M0 128C6 124 14 127 18 134Q20 139 25 139C16 143 10 135 0 133").whole(),
    brush(hair, light, 12, "M-3 129Q-12 128 -17 136"),
};

inline constexpr Part goatee{
    on(Layer::features),
    solid(hair, "M0 145Q6 144 11 149Q14 160 0 176").whole(),
    brush(hair, base, 32, "M1 129Q14 127 17 143").twin(),
    brush(hair, light, 14, "M-4 149Q-6 158 -1 168"),
};

inline constexpr Part short_beard{
    on(Layer::beard),
    solid(hair, "M0 146Q8 143 14 146Q20 142 20 131Q33 126 38 100L41 100C42 120 40 136 33 147Q20 167 0 169")
        .whole(),
    brush(hair, light, 14,
          "M-33 128Q-31 140 -24 148M-16 151Q-14 158 -9 163M-4 151Q-4 158 -2 165M10 152Q9 158 6 163")
        .faint(80),
    on(Layer::features),
    solid(hair, "M0 128C8 125 18 128 21 140Q12 133 0 133").whole(),
};

inline constexpr Part great_beard{
    on(Layer::beard),
    solid(hair,
          "M0 145Q8 143 13 145Q19 141 19 130Q33 124 38 100L42 100C45 124 44 146 35 164L33 159Q29 178 18 "
          "188L16 182Q10 196 0 202")
        .whole(),
    brush(hair, deep, 12, "M33 132Q35 146 33 159M20 150Q21 168 16 182M7 153Q9 174 4 192").twin().faint(55),
    brush(hair, light, 22,
          "M-38 124Q-39 138 -36 150M-26 142Q-28 158 -23 173M-13 152Q-15 168 -10 184M0 152Q1 168 0 184"),
    on(Layer::features),
    solid(hair, "M0 128C10 123 22 130 25 150C18 140 12 134 0 133").whole(),
};

inline constexpr Part beard_plait{
    on(Layer::locks),
    solid(hair, "M0 165Q8 164 7 171Q5 177 0 178").whole().times(3, 0, 9),
    solid(hair, "M0 197L4 197Q8 206 0 214").whole(),
    line(gold, base, 44, "M-4 197L4 197"),
};

}  // namespace muster::arena::art
