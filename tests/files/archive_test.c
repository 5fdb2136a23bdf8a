/* Zips are written here byte by byte, as other programs write them, and then opened as mods. */
#include "base/scalar.h"
#include "base/text_buffer.h"
#include "support/game.h"
#include "support/process.h"

#include <unistd.h>

#define LIST "[mod]\nformat = 1\nlevel = a.level\n"
#define SKY "[map]\n.\n.\n.....S\n"
#define ACTORS "[enemy moth]\nlike = alien\n"
#define USING(actors) "[level]\nactors = " actors "\n[legend]\nm = moth\n[map]\n.\n.\n.....S....m\n"

enum { ENCRYPTED = 1, HAS_DESCRIPTOR = 8, IN_UTF8 = 0x800 };
enum { STORED = 0, DEFLATED = 8, BZIP2 = 12 };
enum { LINK_MODE = 0120777, END_SIZE = 22 };

typedef struct {
    const char *name, *text;
    uint32_t method, flags, mode;
    uint32_t claimed_size; /* or 0, for the truth */
} Member;

#define MEMBERS(...) ((const Member[]){__VA_ARGS__, {0}})
#define PLAIN(file, bytes)                                                                                   \
    { .name = (file), .text = (bytes) }

static Bytes bytes_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

static void put(TextBuffer *out, size_t number, int length) {
    for (int i = 0; i < length; i++)
        text_add(out, &(char){(char)((uint64_t)number >> 8 * i)}, 1);
}

static uint32_t checksum_of(const char *text) {
    uint32_t sum = UINT32_MAX;
    for (; *text; text++) {
        sum ^= (uint8_t)*text;
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xedb88320 : 0);
    }
    return ~sum;
}

static Bytes packed_form(Scratch *scratch, Member member) {
    enum { ZLIB_HEAD = 2, ZLIB_TAIL = 4 };
    Bytes bytes = bytes_of(member.text);
    if (member.method != DEFLATED) return bytes;
    assert_null(zip_file_deflate(&scratch->arena, bytes, &bytes));
    return (Bytes){bytes.data + ZLIB_HEAD, bytes.size - ZLIB_HEAD - ZLIB_TAIL};
}

static void put_sizes(TextBuffer *out, Member member, Bytes packed, bool are_known) {
    put(out, are_known ? checksum_of(member.text) : 0, 4);
    put(out, are_known ? packed.size : 0, 4);
    put(out, !are_known ? 0 : member.claimed_size ? member.claimed_size : strlen(member.text), 4);
}

/* What a file's own header and its line in the directory have in common. */
static void put_header(TextBuffer *out, Member member, Bytes packed, bool has_sizes) {
    put(out, 20, 2);
    put(out, member.flags, 2);
    put(out, member.method, 2);
    put(out, 0x58210000, 4);
    put_sizes(out, member, packed, has_sizes);
    put(out, strlen(member.name), 4);
}

static Bytes zip_of(Scratch *scratch, const Member *members) {
    TextBuffer zip = {.arena = &scratch->arena};
    TextBuffer directory = {.arena = &scratch->arena};
    size_t count = 0;
    for (; members[count].name; count++) {
        Member member = members[count];
        Bytes packed = packed_form(scratch, member);
        text_add(&directory, "PK\1\2\24\3", 6);
        put_header(&directory, member, packed, true);
        put(&directory, 0, 8);
        put(&directory, member.mode, 2);
        put(&directory, zip.length, 4);
        text_format(&directory, "%s", member.name);

        text_format(&zip, "PK\3\4");
        put_header(&zip, member, packed, !(member.flags & HAS_DESCRIPTOR));
        text_format(&zip, "%s", member.name);
        text_add(&zip, (const char *)packed.data, packed.size);
        if (!(member.flags & HAS_DESCRIPTOR)) continue;
        text_format(&zip, "PK\7\10");
        put_sizes(&zip, member, packed, true);
    }
    size_t start = zip.length;
    text_add(&zip, directory.text, directory.length);
    text_add(&zip, "PK\5\6\0\0\0\0", 8);
    put(&zip, count << 16 | count, 4);
    put(&zip, directory.length, 4);
    put(&zip, start, 4);
    put(&zip, 0, 2);
    return (Bytes){(const uint8_t *)zip.text, zip.length};
}

/* The first error in opening it and loading its levels, or "". */
static const char *error_in(Scratch *scratch, Bytes zip) {
    disk_remove("mods/a.zip");
    assert_null(disk_create("mods/a.zip", zip));
    Diagnostics diagnostics = {.arena = &scratch->arena};
    Mod mod;
    if (!mod_open(&mod, "mods/a.zip", PROJECT_FOLDER, &diagnostics))
        return diagnostics_first_error(&diagnostics)->cause;
    Content *content = content_load(&mod, 0);
    const Diagnostic *error = diagnostics_first_error(&content->diagnostics);
    const char *cause = arena_format(&scratch->arena, "%s", error ? error->cause : "");
    content_free(content);
    return cause;
}

#define ERROR_IN(...) error_in(scratch, zip_of(scratch, MEMBERS(__VA_ARGS__)))

static const char *names_in(Scratch *scratch, Bytes zip) {
    const Archive *archive = archive_from_bytes(&scratch->arena, "a.zip", zip);
    assert_null(archive->problem);
    const char *names = "";
    for (int i = 0; i < archive->count; i++)
        names = arena_format(&scratch->arena, "%s%s ", names, archive->files[i].name);
    return names;
}

TEST(windows_writes_backslashes_and_an_old_code_page) {
    Scratch *scratch = *state;
    Bytes zip =
        zip_of(scratch, MEMBERS(PLAIN("Caf\x82\\", ""), {"Caf\x82\\MOD.INI", LIST, .method = DEFLATED},
                                {"Caf\x82\\A.level", USING("cast/été.actors"), .method = DEFLATED},
                                PLAIN("Caf\x82\\Cast\\\x90t\x82.actors", ACTORS)));
    assert_string_equal(names_in(scratch, zip), "A.level Cast/Été.actors MOD.INI ");
    assert_string_equal(error_in(scratch, zip), "");
    /* In code page 866, which nothing in the zip names. */
    assert_string_equal(ERROR_IN(PLAIN("mod.ini", LIST), PLAIN("a.level", USING("cast/моль.actors")),
                                 PLAIN("cast/\xac\xae\xab\xec.actors", ACTORS)),
                        "");
}

TEST(macos_writes_shadows_descriptors_and_accents_apart) {
    Scratch *scratch = *state;
    Bytes zip = zip_of(
        scratch,
        MEMBERS(
            PLAIN("__MACOSX/", ""), PLAIN("__MACOSX/._mod", "\5\26\7"),
            PLAIN("__MACOSX/mod/._mod.ini", "\5\26\7"), PLAIN("mod/", ""), PLAIN("mod/.DS_Store", "Bud1"),
            PLAIN("mod/._b.actors", "\5\26\7"),
            {"mod/mod.ini", LIST, .method = DEFLATED, .flags = HAS_DESCRIPTOR},
            {"mod/a.level", USING("cast/\u00e9\u304c.actors"), .method = DEFLATED, .flags = HAS_DESCRIPTOR},
            {"mod/cast/e\u0301\u304b\u3099.actors", ACTORS, .method = STORED, .flags = HAS_DESCRIPTOR},
            {"mod/empty.actors", "", .method = DEFLATED, .flags = HAS_DESCRIPTOR}));
    assert_string_equal(names_in(scratch, zip),
                        "a.level cast/e\u0301\u304b\u3099.actors empty.actors mod.ini ");
    assert_string_equal(error_in(scratch, zip), "");
}

TEST(a_name_that_may_be_either_of_two_is_neither) {
    Scratch *scratch = *state;
    const Archive *archive =
        archive_from_bytes(&scratch->arena, "a.zip",
                           zip_of(scratch, MEMBERS(PLAIN("e\u0301", ""), PLAIN("e\u0300", ""),
                                                   {"\u00fc.png", "", .flags = IN_UTF8})));
    assert_null(archive_find(archive, &scratch->arena, "\u00e9"));
    assert_null(archive_find(archive, &scratch->arena, "\u00f6.png"));
    assert_string_equal(archive_find(archive, &scratch->arena, "\u00dc.PNG"), "\u00fc.png");
}

TEST(any_folders_may_be_wrapped_round_the_mod) {
    Scratch *scratch = *state;
    static const char *const wrappings[] = {"", "./", "mod/", "Downloads/mod (1)/mod/", "../mod/"};
    for (int i = 0; i < COUNT_OF(wrappings); i++) {
        Bytes zip =
            zip_of(scratch, MEMBERS(PLAIN(arena_format(&scratch->arena, "%smod.ini", wrappings[i]), LIST),
                                    PLAIN(arena_format(&scratch->arena, "%sa.level", wrappings[i]), SKY)));
        assert_string_equal(names_in(scratch, zip), "a.level mod.ini ");
    }
    assert_contains(ERROR_IN(PLAIN("a.level", SKY)), "it has no mod.ini");
}

TEST(names_that_lead_outside_are_not_there) {
    Scratch *scratch = *state;
    Bytes zip =
        zip_of(scratch, MEMBERS(PLAIN("mod.ini", LIST), PLAIN("a.level", SKY), PLAIN("../up.actors", "?"),
                                PLAIN("b/../../up.actors", "?"), PLAIN("..\\up.actors", "?"),
                                PLAIN(scratch_path(scratch, "up.actors"), "?"), PLAIN("C:\\up.actors", "?")));
    assert_string_equal(names_in(scratch, zip), "a.level mod.ini ");
    assert_string_equal(error_in(scratch, zip), "");
    assert_int_equal(disk_stamp("up.actors").kind, DISK_MISSING);
    assert_int_equal(disk_list(&scratch->arena, "mods", "").count, 1);
}

TEST(nothing_in_a_zip_can_name_a_file_outside_it) {
    Scratch *scratch = *state;
    Arena *arena = &scratch->arena;
    const char *whole = scratch_write(scratch, "private.actors", ACTORS);
    const char *climbing =
        path_join(arena, path_between(arena, PROJECT_FOLDER "/levels", "."), "private.actors");
    const char *const names[] = {"private.actors",
                                 "../../private.actors",
                                 "..\\..\\private.actors",
                                 "own:../../private.actors",
                                 whole,
                                 climbing,
                                 arena_format(arena, GAME_PREFIX "%s", climbing),
                                 arena_format(arena, GAME_PREFIX "%s", whole)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *level = arena_format(arena, USING("%s"), names[i]);
        assert_contains(ERROR_IN(PLAIN("mod.ini", LIST), PLAIN("a.level", level)), "private.actors");
    }
    scratch_write(scratch, "private.level", SKY);
    assert_contains(ERROR_IN(PLAIN("mod.ini", "[mod]\nformat = 1\nlevel = ../../private.level\n")),
                    "there is no level");

    /* As a Tiled map's 'mod' property asks. */
    FileSet set = file_set_open(arena, "mods/a.zip", PROJECT_FOLDER);
    assert_false(file_set_move_home(&set, "../.."));
    assert_false(file_set_read(&set, "private.actors").exists);
}

TEST(a_link_is_only_a_file_that_holds_a_path) {
    Scratch *scratch = *state;
    const char *whole = scratch_write(scratch, "private.level", SKY);
    assert_string_not_equal(ERROR_IN(PLAIN("mod.ini", LIST), {"a.level", whole, .mode = LINK_MODE},
                                     {"out", scratch->folder, .mode = LINK_MODE}),
                            "");
    FileSet set = file_set_open(&scratch->arena, "mods/a.zip", PROJECT_FOLDER);
    assert_string_equal((const char *)file_set_read(&set, "a.level").bytes.data, whole);
    assert_false(file_set_read(&set, "out/private.level").exists);
}

TEST(a_zip_that_is_cut_short_anywhere_says_so) {
    Scratch *scratch = *state;
    Bytes zip = zip_of(scratch, MEMBERS(PLAIN("mod.ini", LIST), {"a.level", SKY, .method = DEFLATED}));
    assert_contains(error_in(scratch, (Bytes){zip.data, 0}), "it is empty");
    for (size_t size = 1; size < zip.size; size++)
        assert_contains(error_in(scratch, (Bytes){zip.data, size}), "cut short");
}

TEST(a_changed_byte_is_refused_or_does_no_harm) {
    Scratch *scratch = *state;
    for (uint32_t method = STORED; method <= DEFLATED; method += DEFLATED) {
        Bytes zip = zip_of(scratch, MEMBERS({"a.level", SKY, .method = method}));
        int refusals = 0;
        for (size_t at = 0; at < zip.size; at++) {
            char *changed = arena_text(&scratch->arena, (const char *)zip.data, zip.size);
            changed[at] ^= 4;
            const Archive *archive =
                archive_from_bytes(&scratch->arena, "a.zip", (Bytes){(uint8_t *)changed, zip.size});
            Bytes bytes = bytes_of(SKY);
            refusals += archive->problem || archive_read(archive, &scratch->arena, "a.level", &bytes);
            assert_string_equal((const char *)bytes.data, SKY);
        }
        assert_true(refusals > (int)strlen(SKY));
    }
    Bytes zip = zip_of(scratch, MEMBERS(PLAIN("a.level", SKY), PLAIN("mod.ini", LIST)));
    char *changed = arena_text(&scratch->arena, (const char *)zip.data, zip.size);
    changed[40] = '?';
    assert_contains(error_in(scratch, (Bytes){(uint8_t *)changed, zip.size}), "the zip is damaged");
}

TEST(a_password_or_an_unusual_method_is_named) {
    Scratch *scratch = *state;
    assert_contains(ERROR_IN({"mod.ini", LIST, .flags = ENCRYPTED}), "it is encrypted");
    assert_contains(ERROR_IN({"mod.ini", LIST, .method = BZIP2}), "mod.ini is packed by an unusual method");
}

TEST(sizes_past_the_limits_or_untrue_are_refused) {
    Scratch *scratch = *state;
    assert_contains(ERROR_IN({"big.png", "", .claimed_size = FILE_SIZE_LIMIT + 1}),
                    "big.png unpacks to more than the limit of 16 MB");
    Member members[ZIP_UNPACKED_LIMIT / FILE_SIZE_LIMIT + 2] = {0};
    for (int i = 0; i < COUNT_OF(members) - 1; i++)
        members[i] = (Member){arena_format(&scratch->arena, "%d", i), "", .claimed_size = FILE_SIZE_LIMIT};
    assert_contains(error_in(scratch, zip_of(scratch, members)),
                    "it unpacks to more than the limit of 256 MB");

    const char *swollen = arena_format(&scratch->arena, "%100000s", "");
    for (uint32_t method = STORED; method <= DEFLATED; method += DEFLATED)
        for (uint32_t claim = 10; claim <= 200010; claim += 200000)
            assert_contains(ERROR_IN({"mod.ini", swollen, .method = method, .claimed_size = claim}),
                            "not of the size that it claims");
}

static Bytes zip_of_many(Scratch *scratch, int count, int name_length) {
    Member *members = ARENA_NEW(&scratch->arena, Member, count + 1);
    members[0] = (Member)PLAIN("mod.ini", LIST);
    members[1] = (Member)PLAIN("a.level", SKY);
    for (int i = 2; i < count; i++)
        members[i] = (Member)PLAIN(arena_format(&scratch->arena, "%0*d", name_length, i), "");
    return zip_of(scratch, members);
}

TEST(a_list_of_files_that_is_too_long_is_refused) {
    Scratch *scratch = *state;
    assert_string_equal(error_in(scratch, zip_of_many(scratch, ZIP_FILE_LIMIT, 4)), "");
    assert_contains(error_in(scratch, zip_of_many(scratch, ZIP_FILE_LIMIT + 1, 4)),
                    "more than the limit of 4096 files");
    assert_contains(error_in(scratch, zip_of_many(scratch, 40, 60000)),
                    "its list of files is longer than the limit");

    Bytes zip = zip_of_many(scratch, 2, 0);
    TextBuffer twice = {.arena = &scratch->arena};
    text_add(&twice, (const char *)zip.data, zip.size);
    text_add(&twice, (const char *)zip.data + zip.size - END_SIZE, END_SIZE);
    assert_contains(error_in(scratch, (Bytes){(uint8_t *)twice.text, twice.length}),
                    "more than one list of files");
}

TEST(a_zip_that_is_replaced_is_noticed) {
    Scratch *scratch = *state;
    assert_string_equal(error_in(scratch, zip_of_many(scratch, 2, 0)), "");
    FileSet set = file_set_open(&scratch->arena, "mods/a.zip", PROJECT_FOLDER);
    assert_true(file_set_read(&set, "a.level").exists);
    assert_false(file_set_glance(&set, NONE));
    assert_null(disk_replace("mods/a.zip", zip_of_many(scratch, 3, 1)));
    assert_true(file_set_glance(&set, NONE));
}

static int enter_scratch(void **state) {
    static Scratch scratch;
    scratch = scratch_open();
    *state = &scratch;
    return chdir(scratch.folder) != 0 || disk_make_folder("mods");
}

static int leave_scratch(void **state) {
    scratch_close(*state);
    return chdir("/");
}

int main(void) {
    if (!HAS_ZIPS) return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(windows_writes_backslashes_and_an_old_code_page),
        cmocka_unit_test(macos_writes_shadows_descriptors_and_accents_apart),
        cmocka_unit_test(a_name_that_may_be_either_of_two_is_neither),
        cmocka_unit_test(any_folders_may_be_wrapped_round_the_mod),
        cmocka_unit_test(names_that_lead_outside_are_not_there),
        cmocka_unit_test(nothing_in_a_zip_can_name_a_file_outside_it),
        cmocka_unit_test(a_link_is_only_a_file_that_holds_a_path),
        cmocka_unit_test(a_zip_that_is_cut_short_anywhere_says_so),
        cmocka_unit_test(a_changed_byte_is_refused_or_does_no_harm),
        cmocka_unit_test(a_password_or_an_unusual_method_is_named),
        cmocka_unit_test(sizes_past_the_limits_or_untrue_are_refused),
        cmocka_unit_test(a_list_of_files_that_is_too_long_is_refused),
        cmocka_unit_test(a_zip_that_is_replaced_is_noticed),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
