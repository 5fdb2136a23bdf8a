// The functions of src/platform/page.h and src/files/remote.h, for Emscripten's linker. Each is passed on to the
// Host that page/main.js has made.
mergeInto(LibraryManager.library, {
    remote_lacks: function (path) {
        return Module.host.downloads.lacks(UTF8ToString(path));
    },
    remote_awaited: function () {
        return Module.host.downloads.awaited();
    },
    remote_percent: function (download) {
        return Module.host.downloads.percent(download);
    },
    remote_recall: function () {
        Module.host.storage.recall();
    },
    remote_keep: function (path) {
        Module.host.storage.keep(UTF8ToString(path));
    },

    page_has_gpu: function () {
        return Module.host.screen.hasGpu();
    },
    page_width: function () {
        return Module.host.screen.width;
    },
    page_is_fullscreen: function () {
        return Module.host.screen.isFullscreen();
    },
    page_set_fullscreen: function (isFullscreen) {
        Module.host.screen.setFullscreen(Boolean(isFullscreen));
    },
    page_show_menu: function () {
        Module.host.showMenu();
    },
    page_share_link: function (ending) {
        Module.host.shareLink(UTF8ToString(ending));
    },
    page_download: function (path) {
        Module.host.download(UTF8ToString(path));
    },
    page_ask: function (question, answer, size) {
        var given = Module.host.ask(UTF8ToString(question), UTF8ToString(answer));
        if (given !== null) stringToUTF8(given, answer, size);
        return given !== null;
    },
    page_set_state: function (isFlying, isEditing, hasUnsavedWork) {
        Module.host.setState(Boolean(isFlying), Boolean(isEditing), Boolean(hasUnsavedWork));
    },

    // SDL's sound calls these two, and does not tell the linker.
    page_take_over__deps: ["$autoResumeAudioContext", "$dynCall"],
    page_take_over: function (loop) {
        throw { loop: loop };
    },
});
