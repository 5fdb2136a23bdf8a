/* Pictures, sounds, replays and Tiled maps that claim to be huge, or that swell when they are unpacked. */
#include "files/image.h"
#include "limits/trial.h"
#include "run/replay_format.h"
#include "run/wire.h"

#define EXPECT_REFUSED(...) EXPECT_STATUS(1, __VA_ARGS__)
#define PNG(width, height)                                                                                   \
    "(" TEXT("\\0211PNG\\r\\n\\032\\n\\0\\0\\0\\rIHDR" width height) RUN_OF(40, "\\0") ") >p.png; "
#define SPRITE TEXT("[enemy e]\\nsprite = p")
#define SOUND(header)                                                                                        \
    "(" TEXT(header) RUN_OF(4000000, "\\0") ") >s.wav; " TEXT("[enemy e]\\nlike = alien\\nhit_sound = s")
#define WAV(rate, size)                                                                                      \
    "RIFF" size "WAVEfmt \\020\\0\\0\\0\\01\\0\\01\\0" rate rate "\\01\\0\\010\\0data" size
#define LARGEST "\\0377\\0377\\0377\\0177"
#define TMX(attributes) "<map orientation=\"orthogonal\" tilewidth=\"8\" tileheight=\"8\" " attributes ">"
#define SMALL_TMX TEXT(TMX("width=\"2\" height=\"2\""))

TEST(a_picture_is_judged_by_its_header) {
    EXPECT_REFUSED(
        {PNG("\\0\\0\\020\\01", "\\0\\0\\0\\01") SPRITE, "it is 4097 by 1 pixels, and the limit is 4096"},
        {PNG("\\0177\\0377\\0377\\0377", "\\0177\\0377\\0377\\0377") SPRITE,
         "it is 2147483647 by 2147483647 pixels"},
        {PNG(LARGEST, LARGEST) SPRITE, "out of range"},
        {PNG("\\0\\0\\020\\0", "\\0\\0\\020\\0") SPRITE, "damaged or cut short"});
}

TEST(small_files_of_large_pictures_cannot_pass_the_memory) {
    if (IS_SANITIZED) skip();
    Scratch scratch = scratch_open();
    Image blank = {IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT,
                   .rgba = ARENA_NEW(&scratch.arena, uint8_t, 4 * IMAGE_SIDE_LIMIT * IMAGE_SIDE_LIMIT)};
    assert_null(image_save(&scratch.arena, &blank, scratch_path(&scratch, "p.png")));
    const Trial refused[] = {
        {"for i in $(seq 9); do ln p.png $i.png; printf \"[enemy e$i]\\nsprite = $i\\n\"; done",
         "limit of 256 MB"},
        {NUMBERED(9, "[enemy e%.0f]~sprite = p~tint = #ff0000"), "limit of 256 MB"},
        {SMALL_TMX NUMBERED(9, "<imagelayer><image source=\"%.0f.png\"/></imagelayer>") TEXT("</map>"),
         "limit of 256 MB"}};
    trials_run(&scratch, refused, COUNT_OF(refused) - !TILED_IS_WHOLE, 1);
    trials_run(&scratch,
               &(Trial){"for i in 1 2 3; do printf \"[enemy e$i]\\nsprite = $i\\n\"; done", "f: ok"}, 1, 0);
    trials_run(&scratch, &(Trial){NUMBERED(900, "[enemy e%.0f]~sprite = p"), "f: ok"}, 1, 0);
    scratch_close(&scratch);
}

TEST(a_sound_counts_as_what_it_unpacks_to) {
    EXPECT_REFUSED({SOUND(WAV("\\01\\0\\0\\0", LARGEST)), "its sample rate is 1 Hz"},
                   {SOUND(WAV("\\0\\04\\0\\0", LARGEST)), "it lasts 3906 s"},
                   {SOUND("fLaC\\0\\0\\0\\042"
                          "ten bytes."
                          "\\012\\0304\\0100\\0\\020\\0\\0\\0"),
                    "it lasts 6087 s"},
                   {SOUND("OggS\\0\\0\\0\\0\\0\\020\\0\\0\\0\\0"
                          "twelve bytes"
                          "\\0\\01vorbis.....\\0104\\0254\\0\\0"),
                    "it lasts 6087 s"});
}

TEST(a_wav_that_only_claims_to_be_long_plays) {
    EXPECT_STATUS(0, {"(" TEXT(WAV("\\0\\040\\0\\0", LARGEST)) RUN_OF(900, "\\0") ") >s.wav; " TEXT(
                          "[level]\\nscroll = 0\\n[enemy alien]\\nlike = alien\\narrival_sound = "
                          "s\\n[map]\\n.\\n.\\n..S......A"),
                      "\"outcome\"",
                      "--version >/dev/null && SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "
                      "\"$GAME\" f --seconds 0.2 --json"});
}

/* A true replay's header and checksum, round these bytes. */
static void write_replay(Scratch *scratch, const char *name, const void *body, size_t body_size) {
    size_t start = sizeof REPLAY_SIGNATURE - 1;
    size_t size = start + 12 + body_size + 8;
    Wire wire = {true, ARENA_NEW(&scratch->arena, uint8_t, size), size, .at = start};
    memcpy(wire.data, REPLAY_SIGNATURE, start);
    wire_bits(&wire, &(uint64_t){2}, 4);
    wire_bits(&wire, &(uint64_t){size}, 8);
    memcpy(wire.data + wire.at, body, body_size);
    wire.at += body_size;
    wire_bits(&wire, &(uint64_t){wire_checksum(&wire)}, 8);
    assert_null(disk_create(scratch_path(scratch, name), (Bytes){wire.data, size}));
}

static void write_long_replay(Scratch *scratch, const char *name, int steps) {
    StepSpan run = {.dt = 1.0 / 120, .count = steps};
    Recording recording = {.start.loadouts = {{1, 1}, {1, 1}}, .spans = &run, .span_count = 1};
    Bytes bytes;
    assert_null(replay_encode(&scratch->arena, &(ReplayNotes){"pong.level", "", ""}, &recording, &bytes));
    assert_null(disk_create(scratch_path(scratch, name), bytes));
}

TEST(a_replay_is_not_believed_about_its_counts) {
    Scratch scratch = scratch_open();
    write_replay(&scratch, "text", "\0\0\0\1", 4);
    write_replay(&scratch, "files", "\0\0\0\0\0\0\0\0\0\0\0\0\0\x10\0", 15);
    write_long_replay(&scratch, "steps", 1 << 30);
    write_long_replay(&scratch, "hashes", RECORDED_STEPS_LIMIT);
    const Trial trials[] = {{":", "values that no run has", "replay text --verify"},
                            {":", "values that no run has", "replay files --verify"},
                            {":", "values that no run has", "replay steps --verify"},
                            {":", "values that no run has", "replay hashes --verify"},
                            {"truncate -s 129M text", "limit of 128 MB", "replay text --verify"}};
    trials_run(&scratch, trials, COUNT_OF(trials), 1);
    scratch_close(&scratch);
}

TEST(a_tiled_map_can_neither_claim_nor_swell) {
    if (!TILED_IS_WHOLE) skip();
    EXPECT_REFUSED(
        {TEXT(TMX("width=\"65537\" height=\"1\"") "</map>"), "the limit is 65536"},
        {TEXT(TMX("width=\"60000\" height=\"60000\"") "<layer width=\"60000\" "
                                                      "height=\"60000\"><data/></layer></map>"),
         "2097152 cells"},
        {"head -c 1000000 /dev/zero | gzip >z; " SMALL_TMX TEXT(
             "<layer width=\"2\" height=\"2\"><data encoding=\"base64\" "
             "compression=\"gzip\">") "base64 <z; " TEXT("</data></layer></map>"),
         "more than"},
        {TEXT("<!DOCTYPE map [<!ENTITY a \"aaaa\"><!ENTITY b \"&a;&a;&a;\">]>") SMALL_TMX TEXT("&b;</map>"),
         "entit"},
        {SMALL_TMX REPEAT(33, "<group>") REPEAT(33, "</group>") TEXT("</map>"), "limit of 32 groups"},
        {SMALL_TMX REPEAT(2000000, "<group>"), "the limit is 32 for groups", .is_large = true},
        {SMALL_TMX REPEAT(4097, "<layer/>") TEXT("</map>"), "limit of 4096 layers"},
        {SMALL_TMX TEXT("<objectgroup>") REPEAT(100001, "<object/>") TEXT("</objectgroup></map>"),
         "limit of 100000 objects", .is_large = true},
        {SMALL_TMX REPEAT(3000000, "<a/>") TEXT("</map>"), "limit of 1000000 elements", .is_large = true},
        {SMALL_TMX REPEAT(1000000, "<a b=\"\" c=\"\"/>") TEXT("</map>"), "limit of 1000000 elements",
         .is_large = true},
        {SMALL_TMX TEXT("\\n <a ") NUMBERED(1400000, "a%.0f=\"\"") TEXT("/></map>"),
         "f:2:2: error: an XML file has a limit of 1000 different names", .is_large = true},
        {SMALL_TMX NUMBERED(1000, "<a%.0f/>") TEXT("</map>"), "limit of 1000 different names"},
        {SMALL_TMX TEXT("<data>") NUMBERED(1000, "<tile a%.0f=\"\"/>") TEXT("</data></map>"),
         "limit of 1000 different names"},
        {SMALL_TMX TEXT("<properties>") NUMBERED(10001, "<property name=\"p%.0f\"/>")
             TEXT("</properties></map>"),
         "10000"},
        {SMALL_TMX TEXT("<tileset firstgid=\"1\" source=\"f\"/></map>"), "is a Tiled map, not a tileset"},
        {TEXT("{\"a\":") REPEAT(5000000, "["), "the limit is 32 for groups", .is_large = true},
        {TEXT("{\"a\":[") REPEAT(5000000, "0,") TEXT("0]}"), "limit of 1000000 values", .is_large = true});
}

TEST(what_only_looks_like_attributes_is_not_counted) {
    if (!TILED_IS_WHOLE) skip();
    EXPECT_STATUS(0, {SMALL_TMX TEXT("<!-- ") RUN_OF(2000, "=") TEXT(" --><a b=\">") RUN_OF(2000, "=")
                          TEXT("\">") RUN_OF(2000, "=") TEXT("</a></map>"),
                      "f: ok"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_judged_by_its_header),
        cmocka_unit_test(small_files_of_large_pictures_cannot_pass_the_memory),
        cmocka_unit_test(a_sound_counts_as_what_it_unpacks_to),
        cmocka_unit_test(a_wav_that_only_claims_to_be_long_plays),
        cmocka_unit_test(a_replay_is_not_believed_about_its_counts),
        cmocka_unit_test(a_tiled_map_can_neither_claim_nor_swell),
        cmocka_unit_test(what_only_looks_like_attributes_is_not_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
