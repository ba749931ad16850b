//! What a pattern's symbols stand for. The entries are our own, and frozen.

/// A symbol's entries, divided by spaces.
pub(super) fn table(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        's' => {
            "al am an and ar ath bal bar bel ber bor bran cal cam car cel cor dal dan dar del den \
             dor dra dun el em en er eth fal fen fin gal gar gil gor hal har hel il im in ir is \
             jor kal kar kel kin kor la lan len li lin lor lun mal mar mel mer mir mor na nar nel \
             nor ol on or os pel per ra ran ren ri ril rin ro ros run sal sar sel sen sil sol tal \
             tam tar tel ther thor tir tor tur ul um ur val var vel ven ver vin vor wen wyn zan zor"
        }
        'v' => "a e i o u y",
        'V' => "a e i o u y ae ai ao au ea ee ei eo ia ie io oa oi oo ou ua",
        'c' => "b c d f g h j k l m n p q r s t v w x y z",
        'B' => {
            "b bl br c ch cl cr d dr f fl fr g gl gr h j k kr l m n p ph pl pr qu r s sh sk sl sn \
             sp st str t th thr tr v w y z"
        }
        'C' => {
            "b c ch d f g k l ld ll lm lt m n nd ng nn nt p ph r rd rk rn rr s sh sk st t th v x z"
        }
        'i' => {
            "addle blather blunder bumble clod crumb dither dolt drool dunder fumble gawk goose \
             grub lump mud muddle noodle oaf pudding slop snore soggy stumble turnip waffle wobble"
        }
        'm' => {
            "apple berry biscuit blossom bunny button cherry clover cocoa cozy dimple dove fluffy \
             honey kitten maple mitten peach pebble poppy snuggle sugar sunny toffee twinkle velvet"
        }
        'M' => {
            "bean bear bell bug bun cake cup dew drop heart kin kins ling paws pie pop puff wing"
        }
        'D' => "b bl br cl d dr fl g gl gr h kl l m n pl sl sn th thr z",
        'd' => {
            "ob obble od odge og oggle olp omp onk oob ood oof oog ork ub ubble ud udge uff ug ulk \
             ulp umble ump unk urp"
        }
        _ => return None,
    })
}
