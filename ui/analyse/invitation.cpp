#include "ui/analyse/invitation.h"

#include "ui/board/welcome_card.h"
#include "ui/parts/button.h"
#include "ui/parts/card.h"

namespace shoal::ui {
namespace {

constexpr auto operaGame =
    "[Event \"Paris Opera\"] [Date \"1858.??.??\"] [White \"Paul Morphy\"] [Black \"Duke of Brunswick and Count "
    "Isouard\"] "
    "[Result \"1-0\"] 1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 "
    "10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0";

Scene operaScene() {
    Scene scene = sceneOf("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16", {}, "f6d7");
    scene.arrows = {{chess::placesOf("b3b8")}};
    return scene;
}

} // namespace

Invitation::Invitation() {
    auto* open = new Button(tr("Open PGN…"), "folder2-open", Button::Emphasis::Primary);
    auto* paste = new Button(tr("Paste PGN"), "clipboard");
    auto* example = new Button(tr("Try it on Morphy's Opera game"), "play-fill");
    connect(open, &Button::clicked, this, &Invitation::filesAsked);
    connect(paste, &Button::clicked, this, &Invitation::pasteAsked);
    connect(example, &Button::clicked, this, [this] { emit exampleChosen(operaGame); });
    setFocusProxy(open);

    QBoxLayout* words = column(
        {new Label(tr("Analyse your own games"), Type::Title),
         paragraph(tr("Open a PGN file, drop it here or paste it. You get an eval for every move, the inaccuracies, "
                      "mistakes and blunders with better lines, and each side's accuracy.")),
         row({open, paste, spring()}, space::small), spring(),
         paragraph(tr("Exports of pychess and lichess work as they are, in any variant that the engine knows. "
                      "It all runs on this computer, and needs no key.")),
         row({example, spring()})});
    setLayout(column({spring(), row({spring(), welcomeCard(operaScene(), words), spring()}), spring()}));
}

} // namespace shoal::ui
