#include "screens/labs/timing/dials.h"

#include "screens/input/keys.h"
#include "screens/labs/common/chrome.h"

enum { MOST_VALUES = 10, HEIGHT = 13, GAP = 2 };

typedef struct {
    SDL_Scancode key;
    int button;
    int width;
    const char *name, *unit;
    const char *help;
    const char *zero;        /* what 0 is called */
    size_t offset;           /* in Conditions */
    int values[MOST_VALUES]; /* rising; any that are left over are 0 */
} Dial;

#define IN(field) offsetof(Conditions, field)

static const Dial DIALS[] = {
    {SDL_SCANCODE_C,
     PAD_LEFT_TRIGGER,
     79,
     "Cap",
     "fps",
     "The lanes' frame rate; or the number keys",
     "",
     IN(cap),
     {5, 10, 15, 30, 60, 100, 120, 144, 240, 1000}},
    {SDL_SCANCODE_S,
     LAB_BUTTON(LEFTSHOULDER),
     90,
     "Speed",
     "px/s",
     "The speed that all should keep",
     "",
     IN(speed),
     {1, 10, 50, 100, 200}},
    {SDL_SCANCODE_J,
     LAB_BUTTON(Y),
     93,
     "Machine",
     "ms",
     "The machine's time for a frame",
     "fast",
     IN(work_ms),
     {0, 10, 25, 50, 200, 500}},
    {SDL_SCANCODE_L,
     LAB_BUTTON(RIGHTSHOULDER),
     121,
     "Longest frame",
     "ms",
     "The limit in the Longest frame lane",
     "",
     IN(longest_ms),
     {20, 50, 100, 250}},
    {SDL_SCANCODE_T,
     PAD_RIGHT_TRIGGER,
     77,
     "Timer",
     "ms",
     "The tick in the Timer resolution lane",
     "exact",
     IN(timer_ms),
     {0, 1, 55}},
};

static LabKey key_of(const Dial *dial) {
    return (LabKey){dial->key, dial->button, .help = dial->help};
}

static int *value_of(Conditions *conditions, const Dial *dial) {
    return (int *)((char *)conditions + dial->offset);
}

static Box box_of(const Dial *dial) {
    int left = CHROME_LEFT;
    for (const Dial *before = DIALS; before < dial; before++)
        left += before->width + GAP;
    return box_at(left, CHROME_TOP, dial->width, HEIGHT);
}

/* The next value up or down, going round at the ends. The present one need not be among them. */
static int turned(const Dial *dial, int value, bool is_back) {
    int count = 1;
    while (count < MOST_VALUES && dial->values[count] > 0)
        count++;
    for (int i = 0; i < count; i++) {
        int other = dial->values[is_back ? count - 1 - i : i];
        if (is_back ? other < value : other > value) return other;
    }
    return dial->values[is_back ? count - 1 : 0];
}

bool dials_handle(Conditions *conditions, const Window *window, const SDL_Event *event) {
    bool is_click = event->type == SDL_MOUSEBUTTONDOWN;
    for (const Dial *dial = DIALS; dial < DIALS + COUNT_OF(DIALS); dial++) {
        if (is_click ? !box_contains(box_of(dial), window_mouse_point(window, event))
                     : keys_pressed(event) != dial->key)
            continue;
        bool is_back =
            is_click ? event->button.button == SDL_BUTTON_RIGHT : event->key.keysym.mod & KMOD_SHIFT;
        int *value = value_of(conditions, dial);
        *value = turned(dial, *value, is_back);
        return true;
    }
    return false;
}

void dials_list_keys(LabKeys *keys) {
    for (const Dial *dial = DIALS; dial < DIALS + COUNT_OF(DIALS); dial++)
        lab_keys_add(keys, key_of(dial));
}

void dials_draw(Conditions conditions, const Shell *shell) {
    const Ui *ui = &shell->ui;
    for (const Dial *dial = DIALS; dial < DIALS + COUNT_OF(DIALS); dial++) {
        Box box = box_of(dial);
        char label[80];
        snprintf(label, sizeof label, "%s %s", lab_key_caps(key_of(dial), shell->devices.last_used).text,
                 dial->name);
        ui_frame(ui, UI_WELL, box, 1);
        ui_key_line(ui, (Style){FONT_SMALL, COLOUR_STEEL, ALIGN_LEFT}, vec2(box.min.x + 1, box.min.y + 3),
                    label);
        int value = *value_of(&conditions, dial);
        Style style = {FONT_TEXT, COLOUR_YELLOW, ALIGN_RIGHT};
        Vec2 at = vec2(box.max.x - 4, box.min.y + 2);
        if (value == 0)
            ui_text(ui, style, at, "%s", dial->zero);
        else
            ui_text(ui, style, at, "%d %s", value, dial->unit);
    }
}
