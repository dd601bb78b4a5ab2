#pragma once

#include "core/text/status_text.h"

#include <QFrame>

class QLabel;

namespace mazewright {

/// The card at the top of a panel: a headline, and a message in plain text.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void present(const StatusText& status);
    /// For a message alone: no headline, and no room kept free.
    void setCompact();
    QString headline() const;
    QString message() const;
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void reserveSpace();

    QLabel* m_icon;
    QLabel* m_headline;
    QLabel* m_message;
};

} // namespace mazewright
