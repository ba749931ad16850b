//! The palettes that have a name. In our own, each line is one ramp, from dark to light.

pub(super) const BUILT_IN: &[(&str, &str)] = &[
    (
        "kiln",
        "0b0917 1b1931 30324f 4c546f 6e7b93 94a3b6 c0ccd7 f7f5ee \
         401931 791b3c be2038 ec4f27 f98924 febf32 f9eb80 \
         40292b 663f32 8f5a39 b57f4c d2a974 e8d1a8 \
         0c333c 01574a 1c7f4c 57a943 9cca41 d6e26f \
         20265f 214495 1e6cbf 1a99da 43c6e7 8feeed \
         157079 009e94 43cfab \
         412363 6c359a 9b56c2 ca82d5 \
         bf2f77 f16393 fea9af \
         5e6231 8c8638 bfab49 \
         928fd4 c7bced",
    ),
    (
        "dusk",
        "10091a 231936 392d55 554a75 7c6f99 a999be dac6db fcf0e0 \
         512143 833156 b74b5e de715d f5a166 fad18a \
         21374e 2a5d6d 3f8486 65af9c a2d7ac \
         3d4588 536fb2 759ed3 \
         9a579e d285b1",
    ),
    (
        "meadow",
        "10111a 222633 3f4550 606b72 879596 bcc0b3 f7f2df \
         3b2424 5e3b2e 85573a ac7a4a cda364 e7cf94 \
         143735 225942 457b45 769e47 b0be56 e3dc7b \
         273a5c 335e89 4588af 6ab4c9 a7dddf \
         6d2734 a83632 d6612f f0a133 \
         5b3c68 925f95 d68aa8 f3bfba",
    ),
    (
        "neon",
        "070416 180e3a 2f255f 52537e 898fb7 c0cae6 f8fdfd \
         4f147b 8d15ab dd1cac fe74b0 \
         1d30a8 076be3 16afea 34f0f2 \
         036565 16ae86 89f35f \
         901344 f12941 ff9127 ffeb4e",
    ),
    (
        "frost",
        "080c1a 16213a 243a5f 365e86 5087ab 76b2c9 acdbe2 f1fbfa \
         285558 448579 76b89b \
         5d4d70 9184ac \
         953c47 d57f57 eccd8c",
    ),
    ("ember", "110917 381a32 6e2342 ac2f3b db5d2c f09638 f4cb6f fbf6d8"),
    ("pocket", "072428 2a6550 80ae67 e8edb8"),
    // Lexaloffle's, for its PICO-8 console, in the order that it numbers them.
    (
        "pico-8",
        "000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 \
         ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa",
    ),
    // The usual likeness of the screen of Nintendo's Game Boy.
    ("game-boy", "0f380f 306230 8bac0f 9bbc0f"),
];
