/* Other people's maps, which are not ours to ship. They are looked for in the folder that
 * DELTAWING_PUBLIC_MAPS names, or else in ../shared/tiled, with an expected.tsv that says what Tiled finds in
 * each. */
#include "content/tiled/editor.h"

typedef struct {
    char path[1024], verdict[64];
    long long numbers[9];
} Row;

static const char *folder(void) {
    const char *chosen = getenv("DELTAWING_PUBLIC_MAPS");
    return chosen ? chosen : PROJECT_FOLDER "/../shared/tiled";
}

static const char *table(Scratch *scratch) {
    return scratch_read(scratch, path_join(&scratch->arena, folder(), "expected.tsv"));
}

static bool next_row(const char **at, Row *row) {
    char name[256];
    int length;
    *at = strchr(*at, '\n');
    if (!*at || sscanf(*at, " %255[^\t]\t%63s%n", name, row->verdict, &length) != 2) return false;
    snprintf(row->path, sizeof row->path, "%s/%s", folder(), name);
    char *end = (char *)*at + length;
    for (int i = 0; i < COUNT_OF(row->numbers); i++)
        row->numbers[i] = strtoll(end, &end, 10);
    *at = end;
    return true;
}

TEST(each_holds_what_tiled_finds_in_it_and_can_be_flown_over) {
    Scratch scratch = scratch_open();
    int count = 0;
    Row row;
    for (const char *at = table(&scratch); next_row(&at, &row); count++) {
        Content *content = map_at(row.path);
        if (strcmp(row.verdict, "loads") != 0) {
            expect_error(content, "only orthogonal");
            continue;
        }
        Game game = game_in(content, (WorldOptions){0});
        const Level *level = game.level;
        const TiledFacts *facts = level->tiled;
        long long found[] = {level->written_columns,       level->written_rows, (int)level->grid.tile_size.x,
                             (int)level->grid.tile_size.y, facts->tile_layers,  facts->tiles,
                             (long long)facts->gid_sum,    facts->flipped,      facts->objects};
        for (int i = 0; i < COUNT_OF(found); i++)
            if (found[i] != row.numbers[i])
                fail_msg("%s: number %d is %lld, not %lld", row.path, i, found[i], row.numbers[i]);
        game_play(&game, IDLE, level_size(level).x / level->scroll_speed + 1);
        assert_int_equal(game.world->outcome, OUTCOME_WON);
        game_free(&game);
    }
    assert_true(count > 0);
    scratch_close(&scratch);
}

TEST(their_tile_layers_are_drawn_as_tmxrasterizer_draws_them) {
    if (!editor_is_installed()) skip();
    Scratch scratch = scratch_open();
    int wrong = 0;
    Row row;
    for (const char *at = table(&scratch); next_row(&at, &row);) {
        /* Tiled 1.8 cannot draw this one, whose tiles are parts of a collection's picture. */
        if (strcmp(row.verdict, "loads") != 0 || strstr(row.path, "forest.tmx")) continue;
        int differences = editor_count_differences(&scratch, row.path);
        if (differences > 0) print_error("%s: %d pixels differ\n", row.path, differences);
        wrong += differences > 0;
    }
    assert_int_equal(wrong, 0);
    scratch_close(&scratch);
}

int main(void) {
    if (disk_stamp(folder()).kind != DISK_FOLDER) return EXIT_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_holds_what_tiled_finds_in_it_and_can_be_flown_over),
        cmocka_unit_test(their_tile_layers_are_drawn_as_tmxrasterizer_draws_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
