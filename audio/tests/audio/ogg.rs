use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;
use seedkiln_audio::{Instrument, Song, Voice};

use crate::measure::*;

fn decode(ogg: Vec<u8>) -> (Vec<f32>, OggStreamReader<Cursor<Vec<u8>>>) {
    let mut reader = OggStreamReader::new(Cursor::new(ogg)).unwrap();
    let mut decoded = Vec::new();
    while let Some(packet) = reader.read_dec_packet_itl().unwrap() {
        decoded.extend(packet.into_iter().map(|sample| f32::from(sample) / 32_768.0));
    }
    (decoded, reader)
}

#[test]
fn an_independent_decoder_gets_the_exact_length_and_the_same_sound() {
    for (rate, pan) in [(8000, 0.0), (44_100, 0.5), (192_000, 0.0)] {
        let voice = Voice::new("C4 q, G4 h").instrument(Instrument::Organ).pan(pan);
        let sound = render(Song::new([voice]).tempo(97.0).sample_rate(rate));
        let ogg = sound.to_ogg().unwrap();
        assert!(ogg == sound.to_ogg().unwrap());

        let (decoded, reader) = decode(ogg);
        let length = ("LOOPLENGTH".into(), sound.frames().to_string());
        assert!(reader.comment_hdr.comment_list.contains(&length));
        assert_eq!(reader.get_last_absgp(), Some(sound.frames()));
        assert!(residual(sound.samples(), &decoded[..sound.samples().len()]) < -25.0);
    }
}

#[test]
fn a_higher_quality_is_larger_and_closer_to_the_sound() {
    let voice = Voice::new("C4 q, G4 h").instrument(Instrument::Organ);
    let sound = render(Song::new([voice]));
    let encode = |quality| {
        let mut ogg = Vec::new();
        sound.source().write_ogg_with_quality(&mut ogg, quality).map(|()| ogg)
    };
    let [worst, usual, best] = [0, 6, 10].map(|quality| encode(quality).unwrap());
    assert!(usual == sound.to_ogg().unwrap());
    assert!(worst.len() < usual.len() && usual.len() < best.len());
    let error = |ogg| residual(sound.samples(), &decode(ogg).0[..sound.samples().len()]);
    assert!(error(best) < error(worst) - 6.0);
    assert!(encode(11).unwrap_err().to_string().contains("from 0 to 10"));
}
