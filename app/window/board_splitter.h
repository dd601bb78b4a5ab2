#pragma once

#include <QSplitter>

#include <algorithm>

class QWidget;

namespace mazewright {

/// Puts the panel beside the board, or under it in a narrow, upright window.
class BoardSplitter : public QSplitter {
    Q_OBJECT

public:
    BoardSplitter(QWidget* board, QWidget* panel, QWidget* parent);

    /// Beside the board. Any number is safe: one out of reason gives the usual width.
    void setPanelWidth(int width);
    /// For larger type. The width that is remembered stays.
    void setPanelScale(qreal scale);
    void setMaxPanelScale(qreal scale);
    int panelWidth() const { return m_panelWidth; }

signals:
    void narrowChanged(bool isNarrow);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    qreal panelScale() const { return std::min(m_panelScale, m_maxPanelScale); }

    bool m_isNarrow = false;
    int m_panelWidth = 0;
    qreal m_panelScale = 1;
    qreal m_maxPanelScale = qInf();
};

} // namespace mazewright
