#include "players/ui/name_face.h"

#include "widgets/painting.h"

namespace lastpick {

void NameFace::present(const Avatar& avatar)
{
    m_avatar = avatar;
    update();
}

QSize NameFace::sizeHint() const
{
    return {theme().em(9), theme().em(9)};
}

void NameFace::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintAvatar(painter, m_avatar, rect());
}

} // namespace lastpick
