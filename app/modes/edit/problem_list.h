#pragma once

#include "core/edit/fixes.h"
#include "core/models/problem_list_model.h"

#include <QListView>

namespace mazewright {

class InsightModel;

/// The problems and their fixes. Pointing at a fix, or going to it with the keys, previews it. A click or
/// Enter applies it.
class ProblemList : public QListView {
    Q_OBJECT

public:
    explicit ProblemList(const InsightModel& insight, QWidget* parent = nullptr);

    void offerRoute(const std::optional<Route>& route) { m_model->offerRoute(route); }

signals:
    void cellChosen(mazewright::Cell cell);
    void fixPreviewed(const std::optional<mazewright::Fix>& fix);
    void fixChosen(const mazewright::Fix& fix);
    void showingRequested(mazewright::Showing showing);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void choose(const QModelIndex& index);
    void preview(const QModelIndex& index);

    ProblemListModel* m_model;
    std::optional<Fix> m_previewed;
};

} // namespace mazewright
