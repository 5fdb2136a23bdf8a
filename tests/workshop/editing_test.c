#include "base/random.h"
#include "workshop/clip.h"
#include "workshop/course.h"
#include "workshop/desk.h"
#include "workshop/dials.h"
#include "workshop/wiring.h"

#define STAGE "assets/starts/stage.level"
#define SWITCH KIND(ROLE_ENEMY, "wall-switch")

static Thing marked(int column, int row) {
    return (Thing){THING_MARKED, .spot = {column, row}};
}

static Game game_of_desk(Desk *desk) {
    Game game = game_of(desk_text(desk));
    game_play(&game, IDLE, 0.1);
    return game;
}

static void shoot(Game *game, Desk *desk, Thing thing) {
    Actor *actor = game_actor(game, thing_kind(&desk->work, thing)->name);
    assert_non_null(actor);
    game_destroy(game, actor);
    game_play(game, IDLE, 0.1);
}

static bool is_open(const Game *game, Desk *desk, Thing door) {
    return world_door_is_open(game->world, thing_kind(&desk->work, door)->field.door);
}

static void join(Desk *desk, Thing sender, Thing door) {
    wiring_join(&desk->work, sender, door);
    desk_commit(desk);
}

TEST(a_switch_opens_its_own_door_and_a_door_with_two_waits_for_both) {
    Desk *desk = desk_of_file(STAGE);
    Thing doors[] = {marked(25, 10), marked(30, 10)};
    Thing switches[] = {marked(15, 5), marked(15, 10), marked(15, 22)};
    desk_paint(desk, DOOR, (Area){{25, 2}, {26, 29}});
    desk_paint(desk, DOOR, (Area){{30, 2}, {30, 29}});
    for (int i = 0; i < COUNT_OF(switches); i++)
        desk_paint(desk, SWITCH, (Area){switches[i].spot, switches[i].spot});
    for (int i = 0; i < COUNT_OF(switches); i++)
        join(desk, switches[i], doors[i > 0]);
    wiring_join(&desk->work, switches[2], doors[1]);
    assert_false(workpiece_commit(&desk->work));

    Game game = game_of_desk(desk);
    assert_false(is_open(&game, desk, doors[0]));
    shoot(&game, desk, switches[0]);
    assert_true(is_open(&game, desk, doors[0]));
    shoot(&game, desk, switches[1]);
    assert_false(is_open(&game, desk, doors[1]));
    shoot(&game, desk, switches[2]);
    assert_true(is_open(&game, desk, doors[1]));
    game_free(&game);
    desk_close(desk);
}

TEST(wiring_one_thing_leaves_those_that_are_like_it_alone) {
    Desk *desk = desk_of(SANDBOX "[enemy red]\nlike = wall-switch\n[enemy pink]\nlike = red\n"
                                 "[legend]\nR = red\nK = pink\n[map]\n.\n.\n.\n..S.....R.....K\n");
    desk_paint(desk, DOOR, CELL(30, 10));
    join(desk, marked(8, 3), marked(30, 10));
    const Level *level = &desk->work.content->level;
    assert_non_null(wiring_door_of(level, thing_kind(&desk->work, marked(8, 3))));
    assert_null(wiring_door_of(level, thing_kind(&desk->work, marked(14, 3))));
    desk_close(desk);
}

TEST(painting_past_the_end_adds_a_screen_with_its_floor_but_not_in_a_court) {
    Desk *desk = desk_of_file(STAGE);
    const char *before = desk_text(desk);
    desk_paint(desk, ROCK, CELL(130, 15));
    assert_int_equal(desk->work.content->level.grid.columns, 180);
    assert_true(painting_is_solid(&desk->work, (Spot){179, 31}));
    assert_false(painting_is_solid(&desk->work, (Spot){179, 15}));
    assert_true(painting_shorten(&desk->work));
    assert_string_equal(desk_text(desk), before);
    desk_close(desk);

    desk = desk_of_file("assets/starts/court.level");
    desk_paint(desk, ROCK, CELL(70, 15));
    assert_false(desk->work.is_dirty);
    desk_close(desk);
}

TEST(a_wave_keeps_the_course_that_it_is_given_and_takes_it_along_when_it_goes) {
    Desk *desk = desk_of_file(STAGE);
    const char *before = desk_text(desk);
    Thing wave = course_add_wave(&desk->work, (Spot){70, 8}, "alien");
    passage_set(&desk->work.text, wave.passage, "mirror", "yes");
    desk_commit(desk);
    assert_true(thing_is_same(thing_at(&desk->work, spot_centre(wave.spot), (Thing){0}), wave));
    Course course = {{{-50, 20}, {-300, -30}}, .count = 2};
    course_write(&desk->work, wave, &course);
    desk_commit(desk);
    assert_true(course_read(&desk->work, wave, &course));
    assert_int_equal(course.count, 2);
    assert_near(course.points[1].y, -30, 0);
    thing_remove(&desk->work, wave);
    assert_string_equal(desk_text(desk), before);
    desk_close(desk);
}

TEST(a_pasted_wave_has_a_course_of_its_own) {
    Desk *desk = desk_of_file(STAGE);
    Thing wave = course_add_wave(&desk->work, (Spot){50, 8}, "alien");
    desk_commit(desk);
    Clip clip = {0};
    clip_copy(&clip, &desk->work, (Area){{48, 6}, {54, 14}});
    clip_paste(&clip, &desk->work, (Spot){98, 6});
    desk_commit(desk);
    assert_int_equal(chart_at(&desk->work.chart, (Spot){102, 12}), 'A');
    Thing copy = thing_at(&desk->work, spot_centre((Spot){100, 8}), (Thing){0});
    assert_int_equal(copy.sort, THING_KEYED);
    course_write(&desk->work, copy, &(Course){{{-400, 0}}, .count = 1});
    desk_commit(desk);
    Course course;
    assert_true(course_read(&desk->work, wave, &course));
    assert_int_equal(course.count, 3);
    clip_close(&clip);
    desk_close(desk);
}

TEST(an_area_that_is_moved_takes_the_start_along_and_arrives_whole) {
    Desk *desk = desk_of("[level]\n[map]\n......\n#S%...\n");
    clip_move_area(&desk->work, (Area){{0, 1}, {2, 1}}, (Spot){1, 1});
    desk_commit(desk);
    assert_string_equal(desk_text(desk), "[level]\n[map]\n......\n.#S%..\n");
    desk_close(desk);
}

static void turn_every_dial(Desk *desk, Thing thing) {
    Arena *arena = &desk->scratch.arena;
    Dials dials = dials_of(&desk->work, thing);
    int turned = 0;
    for (int i = 0; i < dials.count; i++) {
        const char *value = dial_turned(&desk->work, thing, dials.items[i], 1, arena);
        if (!value) continue;
        const char *wanted = arena_format(arena, "%s", value);
        dial_set(&desk->work, thing, dials.items[i], wanted);
        if (workpiece_try_commit(&desk->work, arena)) continue;
        assert_string_equal(dial_value(&desk->work, thing, dials.items[i], arena), wanted);
        turned++;
    }
    assert_true(turned > dials.count / 2);
}

TEST(a_dial_shows_what_it_was_turned_to) {
    Desk *desk = desk_of_file("assets/starts/court.level");
    turn_every_dial(desk, (Thing){0});
    turn_every_dial(desk, marked(30, 7));
    desk_close(desk);
}

typedef struct {
    Desk *desk;
    Workpiece *work;
    Random random;
} Hand;

static Spot any_spot(Hand *hand) {
    return (Spot){random_below(&hand->random, hand->work->chart.columns),
                  random_below(&hand->random, hand->work->chart.rows)};
}

static Area any_area(Hand *hand) {
    Spot first = any_spot(hand);
    return (Area){
        first, {first.column + random_below(&hand->random, 20), first.row + random_below(&hand->random, 8)}};
}

static uint32_t any_paint(Hand *hand) {
    const Stuff paints[] = {ROCK, DOOR, {.type = SYMBOL_BREAKABLE}, {.type = SYMBOL_EMPTY}};
    return painting_character(hand->work, &paints[random_below(&hand->random, COUNT_OF(paints))]);
}

/* Of those that pass the test; or none. */
static Thing any_thing(Hand *hand, bool (*passes)(const Kind *)) {
    Thing chosen = {0};
    Thing thing;
    int count = 0;
    bool is_keyed = random_below(&hand->random, 2);
    for (int index = 0; thing_next_keyed(hand->work, &index, &thing);)
        if (passes(thing_kind(hand->work, thing)) && random_below(&hand->random, ++count) == 0)
            chosen = thing;
    if (is_keyed && count > 0) return chosen;
    for (int i = 0, columns = hand->work->chart.columns; i < columns * hand->work->chart.rows; i++) {
        thing = marked(i % columns, i / columns);
        if (passes(thing_kind(hand->work, thing)) && random_below(&hand->random, ++count) == 0)
            chosen = thing;
    }
    return chosen;
}

static void put_thing(Hand *hand) {
    const Stuff things[] = {
        SWITCH, KIND(ROLE_ENEMY, "lobber"), KIND(ROLE_PICKUP, "star"), {.type = SYMBOL_START}};
    uint32_t character =
        painting_character(hand->work, &things[random_below(&hand->random, COUNT_OF(things))]);
    painting_put(hand->work, any_spot(hand), character);
}

static void put_area(Hand *hand) {
    uint32_t character = any_paint(hand);
    painting_put_area(hand->work, any_area(hand), character);
}

static void flood(Hand *hand) {
    Area area = any_area(hand);
    painting_put_area(hand->work, area, '%');
    painting_flood(hand->work, area.first, any_paint(hand));
}

static void grow(Hand *hand) {
    painting_put(hand->work, (Spot){hand->work->chart.columns, any_spot(hand).row}, '#');
}

static void shorten(Hand *hand) {
    painting_shorten(hand->work);
}

static void add_wave(Hand *hand) {
    course_add_wave(hand->work, any_spot(hand), "alien");
}

static void move_thing(Hand *hand) {
    Thing thing = any_thing(hand, wiring_can_send);
    if (thing.sort != THING_NONE) thing_move(hand->work, &thing, any_spot(hand));
}

static void remove_thing(Hand *hand) {
    thing_remove(hand->work, any_thing(hand, wiring_can_send));
}

static void draw_course(Hand *hand) {
    Thing thing = any_thing(hand, wiring_can_send);
    Course course;
    if (!course_read(hand->work, thing, &course)) return;
    course.count = random_below(&hand->random, 4);
    for (int i = 0; i < course.count; i++)
        course.points[i] = vec2(-150.0 * (i + 1), random_between(&hand->random, -60, 60));
    course_write(hand->work, thing, &course);
}

static void wire(Hand *hand) {
    uint32_t door = painting_character(hand->work, &DOOR);
    painting_put(hand->work, any_spot(hand), door);
    Thing sender = any_thing(hand, wiring_can_send);
    Thing opened = any_thing(hand, wiring_is_door);
    if (sender.sort != THING_NONE && opened.sort != THING_NONE) wiring_join(hand->work, sender, opened);
}

static void turn_dial(Hand *hand) {
    Thing thing = random_below(&hand->random, 3) ? any_thing(hand, wiring_can_send) : (Thing){0};
    Dials dials = dials_of(hand->work, thing);
    Dial dial = dials.items[random_below(&hand->random, dials.count)];
    int notch = random_below(&hand->random, 2) ? 1 : -1;
    dial_set(hand->work, thing, dial,
             dial_turned(hand->work, thing, dial, notch, &hand->desk->scratch.arena));
}

static void copy_and_paste(Hand *hand) {
    Clip clip = {0};
    clip_copy(&clip, hand->work, any_area(hand));
    clip_paste(&clip, hand->work, any_spot(hand));
    clip_close(&clip);
}

static void move_area(Hand *hand) {
    Area area = any_area(hand);
    clip_move_area(hand->work, area, any_spot(hand));
}

static void erase_area(Hand *hand) {
    clip_erase_area(hand->work, any_area(hand));
}

static void (*const EDITS[])(Hand *) = {put_thing, put_area,     add_wave, move_thing, draw_course,
                                        wire,      turn_dial,    grow,     flood,      copy_and_paste,
                                        move_area, remove_thing, shorten,  erase_area};

enum { EDIT_COUNT = COUNT_OF(EDITS), MOST_STEPS = 256 };

static void expect_chart_is_of_text(const Workpiece *work) {
    Chart read = {0};
    chart_read(&read, &work->text, level_is_match(&work->content->level));
    assert_int_equal(read.columns, work->chart.columns);
    assert_int_equal(read.rows, work->chart.rows);
    assert_memory_equal(read.cells, work->chart.cells,
                        sizeof *read.cells * (size_t)(read.columns * read.rows));
    chart_close(&read);
}

/* Each round has one edit of every sort. */
static void edit_at_random(const char *name, uint64_t seed, int rounds) {
    Desk *desk = desk_of_file(name);
    Hand hand = {desk, &desk->work, {seed}};
    Bytes steps[MOST_STEPS] = {desk_read(desk, desk->work.path)};
    for (int i = 0; i < rounds * EDIT_COUNT; i++) {
        int place = desk->work.text.place;
        EDITS[i % EDIT_COUNT](&hand);
        const char *refusal = workpiece_try_commit(&desk->work, &desk->scratch.arena);
        if (refusal) assert_true(are_same_bytes(desk_bytes(desk), steps[place]));
        assert_true(workpiece_is_whole(&desk->work));
        expect_chart_is_of_text(&desk->work);
        steps[desk->work.text.place] = desk_bytes(desk);
    }
    int last = desk->work.text.place;
    assert_true(last > rounds * EDIT_COUNT / 2);
    for (int step = last - 1; step >= 0; step--) {
        assert_true(workpiece_undo(&desk->work));
        assert_true(are_same_bytes(desk_bytes(desk), steps[step]));
    }
    assert_false(desk->work.is_dirty);
    assert_true(are_same_bytes(desk_bytes(desk), desk_read(desk, desk->work.path)));
    for (int step = 1; step <= last; step++) {
        assert_true(workpiece_redo(&desk->work));
        assert_true(are_same_bytes(desk_bytes(desk), steps[step]));
    }
    desk_close(desk);
}

TEST(random_edits_that_are_undone_give_back_the_same_bytes_and_so_do_those_that_are_redone) {
    edit_at_random(STAGE, 1, 3);
    edit_at_random("assets/starts/court.level", 2, 1);
    edit_at_random("assets/starts/breakout.level", 3, 1);
    edit_at_random("levels/first-light.level", 4, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_opens_its_own_door_and_a_door_with_two_waits_for_both),
        cmocka_unit_test(wiring_one_thing_leaves_those_that_are_like_it_alone),
        cmocka_unit_test(painting_past_the_end_adds_a_screen_with_its_floor_but_not_in_a_court),
        cmocka_unit_test(a_wave_keeps_the_course_that_it_is_given_and_takes_it_along_when_it_goes),
        cmocka_unit_test(a_pasted_wave_has_a_course_of_its_own),
        cmocka_unit_test(an_area_that_is_moved_takes_the_start_along_and_arrives_whole),
        cmocka_unit_test(a_dial_shows_what_it_was_turned_to),
        cmocka_unit_test(
            random_edits_that_are_undone_give_back_the_same_bytes_and_so_do_those_that_are_redone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
