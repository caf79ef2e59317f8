#pragma once

#include "play/ui/game_scene.h"

#include <QVariantAnimation>
#include <QWidget>

namespace lastpick {

class Label;

/// The message under the pieces. Whatever teaches stands on a card, in the biggest letters that
/// fit, and each verdict has a shape, a colour and an animation of its own.
class NoteCard : public QWidget {
    Q_OBJECT

public:
    /// A card that says nothing, and keeps its room.
    explicit NoteCard(QWidget* parent = nullptr);

    /// Shows a sentence, with smaller words under it. A speaker makes the card a speech bubble.
    void present(const QString& note, Tone tone, const QString& aside = {},
                 const std::optional<Avatar>& speaker = {});
    /// Plays the tone's animation: right hops, wrong shakes, and done spins its star.
    void animate();
    /// The sentence on show.
    [[nodiscard]] QString text() const;
    /// The same height whatever it says, so that the pieces stay where they are.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the card, and its badge or speaker.
    void paintEvent(QPaintEvent* event) override;
    /// Fits the card to the new room.
    void resizeEvent(QResizeEvent* event) override;
    /// Skips to the end, so that no timer runs for something unseen.
    void hideEvent(QHideEvent* event) override;

private:
    /// Works out where the card is at this moment, and puts the words on it.
    void arrange();
    /// How wide the place of the badge or the speaker is; 0 if there is neither.
    [[nodiscard]] int badgeWidth() const;
    /// How far the motion has come, from 0 to 1.
    [[nodiscard]] qreal time() const { return m_animation.currentValue().toReal(); }

    Label* m_note;
    Label* m_aside;
    Tone m_tone = Tone::Plain;
    std::optional<Avatar> m_speaker;
    QRect m_box; ///< Around the card and its speaker.
    QVariantAnimation m_animation;
};

} // namespace lastpick
