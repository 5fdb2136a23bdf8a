#include "soak/monkey.h"

#include "fuzz/require.h"
#include "fuzz/soundness.h"
#include "game/start.h"
#include "platform/counter.h"
#include "run/replay_library.h"
#include "screens/frame.h"
#include "screens/labs/lab_list.h"
#include "screens/play/series.h"

#define EDITED_LEVEL "edited.level"
#define WATCHING_SECONDS 0.6
#define SECONDS_BETWEEN_DRAWS 5.0

static bool one_in(Monkey *monkey, int chances) {
    return random_below(&monkey->random, chances) == 0;
}

static void write_text(const char *path, const char *text) {
    REQUIRE(!disk_replace(path, (Bytes){(const uint8_t *)text, strlen(text)}));
}

/* Some saves only warn, and some are broken. */
static void save_actors(Monkey *monkey, bool may_break) {
    char text[128];
    snprintf(text, sizeof text, "[enemy alien]\nlike = alien\nspeed = %d\n%s\n",
             random_below(&monkey->random, 200),
             may_break && one_in(monkey, 4) ? "weapon = no-such-thing" : "");
    write_text(MONKEY_MOD "/changing.actors", text);
    monkey->saved_at = monkey->director.shell.time;
    monkey->director.play.playlist.next_look = 0;
}

/* The campaign's levels, in a mod whose actor file can be changed under them. */
static void write_mod(Monkey *monkey) {
    Bytes campaign;
    Arena *arena = &monkey->director.shell.arena;
    REQUIRE(!disk_read(arena, PROJECT_FOLDER "/levels/" MOD_FILE, &campaign));
    REQUIRE(!disk_make_folder(MONKEY_MOD) && !disk_replace(MONKEY_MOD "/" MOD_FILE, campaign));
    save_actors(monkey, false);
    Bytes start;
    REQUIRE(!disk_read(arena, PROJECT_FOLDER "/assets/starts/stage.level", &start) &&
            !disk_replace(EDITED_LEVEL, start));
}

/* SDL keeps room for the busiest frame that it has drawn, which would look like growth whenever that came. */
static void draw_busiest_frame(SDL_Renderer *renderer) {
    for (int i = 0; i < 50000; i++)
        SDL_RenderFillRect(renderer, &(SDL_Rect){0, 0, 1, 1});
    SDL_RenderFlush(renderer);
}

void monkey_open(Monkey *monkey) {
    Director *director = &monkey->director;
    Arena arena = {0};
    REQUIRE(shell_open(&director->shell, PROJECT_FOLDER, &(Diagnostics){.arena = &arena}));
    arena_free(&arena);
    director->shell.clock = clock_of_variable(&director->last_frame, counter_frequency());
    draw_busiest_frame(director->shell.window.renderer);
    write_mod(monkey);
    REQUIRE(director_show_title(director));
}

static Run *run_in_front(Director *director) {
    return director->screen == SCREEN_PLAY    ? &director->play.stage.run
           : director->screen == SCREEN_WATCH ? &director->watch.stage.run
                                              : &director->title.demo.stage.run;
}

static void set_key(Monkey *monkey, SDL_Scancode key, bool down) {
    SDL_Event event = {
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = key}};
    director_handle(&monkey->director, &event, monkey->director.last_frame);
}

static void tap(Monkey *monkey, SDL_Scancode key) {
    set_key(monkey, key, true);
    set_key(monkey, key, false);
}

static void pass_frame(Monkey *monkey, double seconds) {
    Director *director = &monkey->director;
    const Play *play = &director->play;
    /* Looking at every file a dozen times a second would take most of the soak, so that waits for a save. */
    if (director->shell.time > monkey->saved_at + WATCHING_SECONDS)
        director->play.playlist.next_look = INFINITY;
    bool was_playing = director->screen == SCREEN_PLAY;
    double time_before = was_playing ? play->stage.run.world->tally.time : 0;
    double reloaded_before = play->reloaded_at;
    frame_advance(director, director->last_frame + ticks_from_seconds(seconds, counter_frequency()));
    monkey->frames++;

    const Run *run = run_in_front(director);
    if (director->screen != SCREEN_LAB && director->screen != SCREEN_EDITOR)
        require_sound_world(run->world, run->level);
    if (was_playing) {
        double gained = play->stage.run.world->tally.time - time_before;
        monkey->game_seconds += scalar_max(gained, 0);
        monkey->rewound_frames += gained < 0;
        monkey->reloads += play->reloaded_at != reloaded_before;
    }
    monkey->undrawn_seconds += seconds;
    if (monkey->undrawn_seconds < SECONDS_BETWEEN_DRAWS) return;
    monkey->undrawn_seconds = 0;
    monkey->draws++;
    director_draw(director);
}

static void fly(Monkey *monkey) {
    static const SDL_Scancode held[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_W,    SDL_SCANCODE_S,
                                        SDL_SCANCODE_LSHIFT};
    static const SDL_Scancode tapped[] = {SDL_SCANCODE_X,      SDL_SCANCODE_H,      SDL_SCANCODE_TAB,
                                          SDL_SCANCODE_M,      SDL_SCANCODE_PERIOD, SDL_SCANCODE_COMMA,
                                          SDL_SCANCODE_F1,     SDL_SCANCODE_E,      SDL_SCANCODE_C,
                                          SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN};
    SDL_Scancode key = held[random_below(&monkey->random, COUNT_OF(held))];
    set_key(monkey, key, one_in(monkey, 3));
    set_key(monkey, SDL_SCANCODE_Z, !one_in(monkey, 8));
    set_key(monkey, SDL_SCANCODE_BACKSPACE, one_in(monkey, 30));
    if (one_in(monkey, 12)) tap(monkey, tapped[random_below(&monkey->random, COUNT_OF(tapped))]);
    if (one_in(monkey, 400)) save_actors(monkey, true);
    /* Random keys would never win a stage, and so never see what lies between two. */
    Play *play = &monkey->director.play;
    if (play_is_series(play) && one_in(monkey, 40)) play->stage.run.world->outcome = OUTCOME_WON;
}

static void tap_one_of(Monkey *monkey, const char *names) {
    Arena arena = {0};
    Names keys = names_split(&arena, names);
    tap(monkey, SDL_GetScancodeFromName(keys.names[random_below(&monkey->random, keys.count)]));
    arena_free(&arena);
}

/* Clear of the editor's toolbar, whose Share could open a file browser. The window is twice the playfield's
 * size. */
static void drag(Monkey *monkey) {
    static const Uint32 types[] = {SDL_MOUSEBUTTONDOWN, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP};
    Uint8 button = one_in(monkey, 6) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
    SDL_Event event = {0};
    for (int i = 0; i < COUNT_OF(types); i++) {
        int x = 2 * (BAR_WIDTH + 2 + random_below(&monkey->random, VIEW_WIDTH - BAR_WIDTH - 4));
        int y = 2 * random_below(&monkey->random, VIEW_HEIGHT);
        if (types[i] == SDL_MOUSEMOTION)
            event = (SDL_Event){
                .motion = {.type = types[i], .state = SDL_BUTTON(button), .x = x, .y = y, .xrel = 1}};
        else
            event = (SDL_Event){.button = {.type = types[i], .button = button, .x = x, .y = y}};
        director_handle(&monkey->director, &event, monkey->director.last_frame);
    }
}

/* Its buttons open a file browser, quit, or change the options, so it keeps to the pages that begin a game.
 */
static void wander_in_arcade(Monkey *monkey) {
    Director *director = &monkey->director;
    TitlePage page = director->title.page;
    if (page == PAGE_HOME) title_turn_to(&director->title, &director->shell, PAGE_ARCADE);
    if (director->title.series == SERIES_DAILY)
        director->title.series = SERIES_ENDLESS; /* or no two days would be alike */
    bool is_safe = page != PAGE_RECORDS && page != PAGE_SCORES && page != PAGE_NAME;
    tap_one_of(monkey, is_safe ? "Left Right Right Up Down Down Return Return Escape" : "Escape");
}

/* In a game's menus, Enter takes the first line. */
static void act(Monkey *monkey) {
    Director *director = &monkey->director;
    Play *play = &director->play;
    bool can_drag = director->screen == SCREEN_LAB || director->screen == SCREEN_EDITOR;
    if (can_drag && one_in(monkey, 2))
        drag(monkey);
    else if (director->screen == SCREEN_EDITOR)
        tap_one_of(monkey, "B X R F G V W T L P O I ] Left Right Right Delete");
    else if (director->screen == SCREEN_LAB)
        tap_one_of(monkey, "Left Right Up Down Space Tab P R , . 1 4 8");
    else if (director->screen == SCREEN_TITLE)
        wander_in_arcade(monkey);
    else if (director->screen == SCREEN_WATCH)
        tap_one_of(monkey, "Left Right PageUp PageDown");
    else if (play_is_flying(play, director->shell.cover) && !play_is_held(play, director->shell.cover))
        fly(monkey);
    else
        tap(monkey, SDL_SCANCODE_RETURN);
    /* Its clock is made up, and the generator's thread runs on the real one. */
    while (director->screen == SCREEN_PLAY && !playlist_is_ready(&play->playlist, director->shell.clock))
        SDL_Delay(1);
}

/* Somewhere along a level, since random keys do not get far. */
static void drop_into(Monkey *monkey, const char *what) {
    Playlist playlist;
    REQUIRE(playlist_open(&playlist, what, PROJECT_FOLDER));
    Content *content =
        playlist_load(&playlist, random_below(&monkey->random, playlist.open->mod.level_count));
    REQUIRE(content);
    const Level *level = &content->level;
    director_play(&monkey->director, PURPOSE_TRIAL, playlist, content,
                  start_at_column(level, random_below(&monkey->random, level->grid.columns)));
}

static void open_last_run(Monkey *monkey) {
    Arena arena = {0};
    const char *path = replay_library_last_path(&arena, monkey->director.shell.profile.folder);
    director_follow_request(&monkey->director,
                            (ScreenRequest){one_in(monkey, 3) ? REQUEST_RACE : REQUEST_REPLAY, .what = path});
    arena_free(&arena);
}

static void open_series(Monkey *monkey, Purpose purpose) {
    Director *director = &monkey->director;
    Team team = one_in(monkey, 4) ? TEAM_COOP : TEAM_SOLO;
    const SavedRun *saved = series_saved_run(&director->shell.profile, purpose, team);
    director_follow_request(director,
                            (ScreenRequest){REQUEST_PLAY, .purpose = purpose, .team = team,
                                            .resumes = saved && saved->stages_won > 0 && !one_in(monkey, 4)});
}

static void open_lab(Monkey *monkey) {
    const Lab *lab = lab_at(random_below(&monkey->random, 4));
    REQUIRE(director_show_title(&monkey->director));
    REQUIRE(director_open_lab(&monkey->director, lab, random_below(&monkey->random, lab->page_count)));
}

static void open_something(Monkey *monkey) {
    Director *director = &monkey->director;
    WorldOptions *world = &director->options.run.world;
    world->seed = random_bits(&monkey->random);
    world->scenery = one_in(monkey, 4) ? SCENERY_PIXELS : SCENERY_CELLS;
    world->difficulty = (Difficulty)(DIFFICULTY_EASY + random_below(&monkey->random, DIFFICULTY_COUNT));
    world->editing = one_in(monkey, 10);
    world->is_versus = one_in(monkey, 4);
    director->options.piloting.is_on = one_in(monkey, 20);
    save_actors(monkey, false);
    switch (monkey->visits++ % 16) {
    case 1:
        REQUIRE(director_show_title(director));
        title_turn_to(&director->title, &director->shell, PAGE_STAGES);
        break;
    case 2: open_series(monkey, PURPOSE_ENDLESS); break;
    case 3: open_lab(monkey); break;
    case 4: director_follow_request(director, (ScreenRequest){REQUEST_EDIT, .what = EDITED_LEVEL}); break;
    case 6:
        director_follow_request(director, (ScreenRequest){REQUEST_PLAY, .purpose = PURPOSE_CAMPAIGN});
        break;
    case 8: open_last_run(monkey); break;
    case 10: drop_into(monkey, PROJECT_FOLDER "/mods/undertow"); break;
    case 12: open_series(monkey, PURPOSE_RUSH); break;
    default: drop_into(monkey, MONKEY_MOD); break;
    }
}

void monkey_visit(Monkey *monkey, double seconds) {
    static const int rates[] = {5, 15, 30, 30, 60, 60, 144};
    open_something(monkey);
    int fps = rates[random_below(&monkey->random, COUNT_OF(rates))];
    if (monkey->director.screen != SCREEN_PLAY) seconds /= 4;
    for (int frame = 0; frame < seconds * fps; frame++) {
        if (one_in(monkey, fps / 5)) act(monkey);
        if (frame == fps) save_actors(monkey, false);
        pass_frame(monkey, random_between(&monkey->random, 0.7, 1.3) / fps);
    }
}

void monkey_rest(Monkey *monkey) {
    Director *director = &monkey->director;
    director->options.piloting.is_on = false;
    director->options.run.world = (WorldOptions){0};
    director->title.team = TEAM_SOLO;
    if (director->screen != SCREEN_PLAY)
        REQUIRE(director_show_title(director)); /* the editor would not let go */
    director_open_file(director, "pong");
    pass_frame(monkey, 0.01);
    director_rebuild_textures(director);
}
