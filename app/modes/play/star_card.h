#pragma once

#include <QFrame>

class QLabel;

namespace mazewright {

class Workspace;

/// The stars that a win has earned, and what would earn more. It hides at any other time.
class StarCard : public QFrame {
    Q_OBJECT

public:
    explicit StarCard(const Workspace& workspace);

    void refresh();

private:
    const Workspace& m_workspace;
    QLabel* m_stars;
    QLabel* m_advice;
};

} // namespace mazewright
