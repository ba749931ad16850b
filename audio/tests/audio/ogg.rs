use lewton::inside_ogg::OggStreamReader;
use seedkiln_audio::{Instrument, Song, Voice};

use crate::measure::*;

#[test]
fn an_independent_decoder_gets_the_exact_length_and_the_same_sound() {
    for (rate, pan) in [(8000, 0.0), (44_100, 0.5), (192_000, 0.0)] {
        let voice = Voice::new("C4 q, G4 h").instrument(Instrument::Organ).pan(pan);
        let sound = render(Song::new([voice]).tempo(97.0).sample_rate(rate));
        let ogg = sound.to_ogg().unwrap();
        assert!(ogg == sound.to_ogg().unwrap());

        let mut reader = OggStreamReader::new(std::io::Cursor::new(ogg)).unwrap();
        assert!(
            reader
                .comment_hdr
                .comment_list
                .contains(&("LOOPLENGTH".into(), sound.frames().to_string()))
        );
        let mut decoded = Vec::new();
        while let Some(packet) = reader.read_dec_packet_itl().unwrap() {
            decoded.extend(packet.into_iter().map(|sample| f32::from(sample) / 32_768.0));
        }
        assert_eq!(reader.get_last_absgp(), Some(sound.frames()));
        assert!(residual(sound.samples(), &decoded[..sound.samples().len()]) < -25.0);
    }
}
