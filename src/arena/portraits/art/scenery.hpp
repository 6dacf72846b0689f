#pragma once

#include "arena/portraits/shape.hpp"

// The provinces, behind their people.
namespace muster::arena::art {

inline constexpr Part halo{
    solid(sky, "M0 0L96 0L96 230L0 230").whole(),
    wash(sky, light, "M0 18C42 18 76 52 76 94C76 136 42 170 0 170").whole().faint(70),
    line(gold, light, 7, "M0 14C44 14 80 50 80 94C80 138 44 174 0 174").twin().faint(60),
};

inline constexpr Part towers{
    wash(sky, shade,
         "M-92 230L-92 140L-86 140L-86 112L-79 92L-72 112L-72 146L-66 146L-66 140L-60 140L-60 160L58 166L58 "
         "142L65 126L72 142L72 154L78 154L78 128L82 128L82 132L86 132L86 128L92 128L92 230"),
};

inline constexpr Part dunes{
    wash(sky, shade,
         "M-92 150Q-70 130 -40 152L56 160L56 144Q56 134 66 128L67 120L68 128Q78 134 78 144L78 156L82 156L82 "
         "116L85 108L88 116L88 158L92 158L92 230L-92 230"),
};

inline constexpr Part peaks{
    wash(sky, shade, "M-92 140L-74 112L-50 152L46 160L72 122L80 134L92 116L92 230L-92 230"),
    wash(white, base,
         "M-74 112L-64 129L-71 125L-75 133L-78 126L-84 128M72 122L79 133L73 131L69 138L67 133L62 136")
        .faint(80),
};

inline constexpr Part volcano{
    wash(sky, deep,
         "M-92 150L-78 122L-68 122L-44 166L70 176L73 140Q60 142 56 138Q62 122 76 122Q90 122 94 138L79 140L82 "
         "176L92 176L92 230L-92 230")
        .faint(60),
    brush(gold, base, 24, "M-74 121Q-70 134 -76 148M-73 120Q-80 108 -74 96").faint(70),
};

inline constexpr Part spires{
    wash(sky, shade, "M54 230L58 150L62 128L66 150L68 160L72 120L77 84L82 120L84 150L88 132L92 150L92 230")
        .twin(),
};

inline constexpr Part boughs{
    wash(sky, shade, "M92 0L92 230L76 230Q86 140 80 70Q74 40 50 22L54 18Q72 30 80 44L82 0").twin(),
    brush(sky, shade, 90,
          "M60 28Q48 34 36 28M64 28Q64 16 56 6M76 52Q64 56 56 48M82 130Q70 126 64 114M80 156Q68 156 58 146")
        .twin(),
};

inline constexpr Part moons{
    line(bone, light, 220, "M-70 32").faint(85),
    line(bone, light, 100, "M72 26").faint(70),
    wash(sky, shade, "M-92 164Q-66 144 -30 170L40 170Q70 146 92 156L92 230L-92 230"),
};

inline constexpr Part reeds{
    brush(sky, shade, 44,
          "M84 210Q88 160 78 116M74 210Q74 170 62 140M88 200Q84 170 92 140M66 210Q60 180 50 164")
        .twin(),
    line(sky, shade, 56, "M79 120L76 106").twin(),
};

}  // namespace muster::arena::art
